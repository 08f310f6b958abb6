// Wordings that the grammar stumbles over, each with a plainer one that means the same. The left side is a list of patterns;
// see `simplify/patterns.ts`. On the right, `$0` is the first word, and `$1` the words of the first `*` or `<TAG>`.
import { entriesOf } from './word-classes.js';

const PLAINER: Readonly<Record<string, string>> = {
  'if COMMA and only if COMMA': 'if',
  'COMMA repeating * until': 'until',
  'COMMA doing both|so|this as|in one|a single? indivisible|atomic? action|step|operation ... $':
    'in one indivisible action',
  'COMMA doing both|these|them as|in two? separate actions|steps|operations ... $': 'in a separate action',
  'COMMA independently of ... $': '',

  'nobody|somebody|anybody|someone|anyone there <VBZ>': '$0 $1',
  'if|when|unless|while * <NNS> remain $': '$0 there are $1 $2',
  'only with * <VBN>|<VBD>|<ADJ> $': 'only if $1 are $2',
  'without * in place $': 'without $1',
  'in between <NUM>': 'between $1',
  'be exactly|just? one of the following :, be exactly|just one of :?': '$0',
  'belong to exactly|just one <NOUN> :, be made of exactly|just? one <NOUN> :': 'is',
  // The two words are opposites from then on; see `planning/setting/dichotomies.ts`.
  'COMMA and each ... COMMA either <VERB>|<NOUN> or <VERB>|<NOUN> $': '',
  'each one <VBZ>': 'each $1',
  'each one either': 'each either',

  'it be an emergency': 'there is an emergency',
  'once at least': 'as soon as at least',
  'only once the': 'only after the',
  'only once <PRON>': 'only after $1',
  '^ once|when|after that|this period|time be|have? over|up|end|expire|pass|elapse COMMA': 'then',
  'no|not|never|nobody * a third time': '$0 $1 more than twice',
  'no|not|never|nobody * a fourth time': '$0 $1 more than three times',
  'a third|fourth time $': 'again',
  '^ the? <NUM> <plural> each': 'the $1 $2',
  '^ the? <NUM> <ADJ>|<NOUN> <plural> each': 'the $1 $2 $3',
  'spend * and <NUM> <NOUN> <ing>': '$0 $1 and spends $2 $3 $4',
  'up to a maximum of': 'up to',
  'if|unless|when <supervised>': '$0 he or she is $1',
  'confirms|checks|ensures that * COMMA waiting if necessary|needed COMMA?': 'waits until $1',
  'confirm|check|ensure that * COMMA waiting if necessary|needed COMMA?': 'wait until $1',
  'shows <colour>': 'is $1',
  'it be <weather>': 'the weather is $1',
  'in <weather> weather|conditions': 'while the weather is $1',
  '^ no * may be <VBN> later than': 'every $1 must be $2 within',
  'must|shall not|never be <VBN> later than': '$0 be $1 within',
  'COMMA which take * COMMA and': ', which takes $1 ; and',

  '^ it be * policy|rule|requirement that': '',
  '^ ... ensure|sure|guarantee that? no * be ever? <VBN> <restricting>, ^ the aim|goal be that no * be ever? <VBN> <restricting>':
    'no $1 may be $2 $3',
  '^ * do not allow|permit * to be, ^ * must|shall prevent * from being': '$2 must not be',
  '^ * require * to be <VBN> <restricting>': '$2 must be $3 $4',

  '^ <ing> must|shall wait until': '$1 must not occur until',

  'must|shall always? come before': '$0 precede',
  '^ * policy|rule|regulation|requirement|standard : *': 'Rule : $2',
  '^ by|under standing order|instruction COMMA': '',
  'except under a|an <NOUN>': 'unless there is a $1',
  'have not <VBN> the <NOUN> <NUM> <NOUN> after': '$0 not $1 the $2 within $3 $4 after',
  '^ we promise|guarantee ... that * will be': '$1 must be',
  '<NOUN> worth <ADJ>|<ADV>|<ADP>|<SYM>|<NUM>': '$1 of $2',
  'COMMA whose * start|begin at': '; the $1 starts at',
  'COMMA repeating * up to': ', retrying up to',
  'COMMA doing so at most': ', retrying at most',
  'COMMA stopping after * attempts|tries': ', making at most $1 attempts',
  'who find the <NOUN> <available>|<taken>': 'who found that the $1 was $2',
  'may|must|shall take place': '$0 occur',
  'not|never take place': '$0 occur',
  'in the same instant|motion|movement': 'in the same indivisible action',
  'must|shall stay|remain locked until': '$0 not be unlocked until',
  'must|shall stay|remain closed|shut until': '$0 not be opened until',
  'then * the two|both together $': 'then $1 them',

  'was|were <ADJ>|<VBN> at that|the check, was|were <ADJ>|<VBN> when checked|read, was|were <ADJ>|<VBN> when it was checked|read, was|were <ADJ>|<VBN> at the time of that|the check':
    '$0 $1',
  'starts|begins out? marked? un-': 'is initially $1',
  'vote either? to <assent> ... or to <dissent> ... $': '$0 yes or no',
  'vote to <assent> it|them? $': '$0 yes',
  'vote to <dissent> it|them? $': '$0 no',
  'with the approval|consent of fewer|less than <NUM> * $': 'if fewer than $1 $2 have approved',
  'vote either? for or against ... $, vote either? in favour|favor ... or against ... $': '$0 yes or no',
  'vote in favour|favor $, vote in favour|favor of ... $': '$0 yes',
  ';|COMMA and? nobody|none may|can abstain, ;|COMMA and? no * may|can abstain': '',
  'be always? in either <Name> mode? or in? <Name> mode $': '$0 in one mode at a time',
  'reports|answers|signals either? <NOUN>|<ADJ> or clear $': '$0 either "clear" or $1',
  'casts one|a vote COMMA? either? for or against ... $': 'votes yes or no',
  "'s only <NOUN> be": '$0 $1 is',
  'COMMA and the * be not <VBN> again $': '',
  'COMMA but stop waiting after <NUM> <NOUN> ... $': 'for up to $1 $2',
  'COMMA with or without * COMMA': ',',
  'COMMA <VBN>|<VBD>|<ADJ> or not $': '',
  'the status read|seen was': 'the status was',
  'COMMA and the visit|appointment|session|call|interview ends $': ', and the process ends',
  'the check show|find it as? un-|<ADJ>': 'it was $1',
  'be finished|done|complete|over and takes': '$0 finished , and takes',
  '^ requirement : *': 'Rule : $1',
  'leaves|goes|departs|starts|begins as soon as': '$0 once',
  'that|which they themselves': '$0 they',
  'be at <NUM> * or': '$0 $1 $2 or',
  'makes|gives|sends one|a report COMMA|: either, makes|gives|sends one|a report COMMA which be either':
    'reports either',
  '^ at|on|in|after|before|during ... <period> <Name> <VBZ>': '$0 the $1 , $2 $3',
  'than half a|an <NOUN>': 'than 0.5 $1',
  'leave * as it|they be and, leave * unchanged and': '',
  'and finish|end $': ', then stop',
  '^ without waiting ... COMMA': 'Meanwhile ,',
  'begin|start|run|perform|conduct a|an * that last|take': '$0 a $1 , which takes',
  'starts|begins <ing> as soon as': '$0 the $1 as soon as',
  'as|when|once|after|until|before <ing> <phase>': '$0 the $1 $2',
  '^ while in <Name> mode with * <ADJ>|<VBN>|<VBD> $': 'While in $1 mode , while $2 is $3',
  '^ rule : make no more than <NUM> attempts to * $, ^ rule : make at most <NUM> attempts to * $':
    'Rule : do not $2 more than $1 times',
};

/** In the requirements of a controller, a capitalised word alone may name a mode. */
const OF_MODES: Readonly<Record<string, string>> = {
  '^ while in? <Name> $': 'While in $1 mode',
  '^ while in? <Name> with * <ADJ>|<VBN>|<VBD> $': 'While in $1 mode , while $2 is $3',
  'enter <Name> $': '$0 $1 mode',
  'enter <Name> and': '$0 $1 mode and',
  'start|begin in? <Name> $': '$0 in $1 mode',
  'start|begin in? <Name> with': '$0 in $1 mode with',
  'be either <Name> or <Name> $': '$0 in one mode at a time',
  'be in? <Name> with': '$0 in $1 mode with',
  'be in? <Name> while': '$0 in $1 mode while',
};

/** A text with both of these is of that kind. */
export const MODE_SIGNS = ['^ while in? <Name> $', 'enter <Name> $'].map(entriesOf);

export interface Rewording {
  readonly pattern: readonly string[];
  readonly plainer: readonly string[];
}

const rewordingsOf = (table: Readonly<Record<string, string>>): Rewording[] =>
  Object.entries(table).flatMap(([patterns, plainer]) =>
    entriesOf(patterns).map((pattern) => ({ pattern, plainer: plainer.split(' ').filter(Boolean) })),
  );

export const REWORDINGS = rewordingsOf(PLAINER);
export const MODE_REWORDINGS = rewordingsOf(OF_MODES);
