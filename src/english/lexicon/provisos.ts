// What a careful writer adds to shut out objections: "the list is accurate", "nothing else changes it". Every program is
// read so anyway. The entries are patterns; see `simplify/patterns.ts`.
import { entriesOf } from './word-classes.js';

/** A clause that has one of these adds nothing to the steps. */
export const PROVISOS = entriesOf(
  [
    // What is tested stays as it is.
    `do|will|can not change,  ^ neither|none ... change, ^ nothing ... change,
    stay|remain that|the way|same, stay|remain so|unchanged|fixed|constant, be|remain fixed|constant|unchanged for|during|throughout,
    be not|never altered|changed|modified in any other way, be neither <VBN> nor <VBN> during|while|throughout`,
    // What is looked up is true.
    `be always? accurate|reliable|truthful|exact|trustworthy $, be always correct|right|current|available|free|working $,
    be always? up to date $, be always? <ADJ> and accurate|reliable $, be always? accurate|reliable and <ADJ> $,
    always show|give|report|state|reflect the correct|true|right|actual, ^ ... answer|report truthfully|honestly $,
    never fail $, always succeed|work $, add up? exactly $`,
    // The steps are all that happens.
    `^ with? nothing|nobody else, ^ with? no one else, ^ there be no other, ^ with? no other, in no other way $, at no other point|time $,
    ^ nothing ... except|but as listed|stated|described|shown|above, only as listed|stated|described|shown|follows here|above|below? $,
    no check|checks of its|their own, ^ with no delay|wait other than, ^ leaving ... where it|they be $, ^ only these|those <NOUN> change|affect|alter`,
    // The world is open.
    `may or may not be|have, any|every combination, in any combination, be independent $, be independent of,
    ^ whether or not, ^ some ... and some|others do not $, ^ <plural> of both|either|any|all <NOUN> may still|also? be, ^ some <plural> report|turn|show ... with, ^ the * may have been left, ^ nobody <VBZ> it|them during, ^ <plural> sometimes|occasionally|often come|arrive|be|turn, ^ a|an|any * may already? have <VBN>, ^ which|who may or may not, ^ each|all able|qualified|trained|competent, may be un-, may be <VBN>|<ADJ> or un-, be either * or * COMMA? and either`,
    // A step takes no time unless it is given some, and the steps come in order.
    `take no time $, take no measurable|appreciable|extra time $, be instant|instantaneous $,
    ^ each|every step begin|start|follow the moment|instant, ^ complete|finish each step before, strictly in the order,
    always keep|stick to them|it $, always meet its|their own? time? limit|deadline, ^ each|every step be carried|done|performed out? exactly? once $, ^ all periods|times|clocks run continuously`,
    // Nothing has been done before the first step.
    `^ never having been, ^ have not yet been <VBN> $, ^ no ... have yet been <VBN> $`,
  ].join(),
);

/** A clause that has one of these says when something is done, or what must be so, and is never a mere proviso. */
export const BINDING_WORDS = entriesOf(
  `if, unless, until, when, whenever, must, shall, should, no|nobody|nothing ... may|can, rule|policy|requirement|invariant :`,
);

/** "It may or may not be wet when it arrives" binds nothing, in spite of its "when". */
export const OPEN_QUESTIONS = entriesOf('^ a|an|the|each * may or may not be|have');

/** A text with one of these may state a rule. */
export const RULE_WORDS = entriesOf(
  'must, shall, never, cannot, ^ do not, only if|after|when|once, forbid, prohibit, require, prevent, ensure|sure|guarantee that? no, no ... without|unless|until|before, not allow|permit, policy, rule, have to be, not allowed|permitted, no more than, no|nobody|only ... may|can, may|can ... not|only|most',
);
