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
  'COMMA and each ... give|return a|one final|single? verdict|answer|decision COMMA either <VERB>|<NOUN> or <VERB>|<NOUN> $':
    '',
  'must|shall stay|remain locked until': '$0 not be unlocked until',
  'must|shall stay|remain closed|shut until': '$0 not be opened until',
  'then * the two|both together $': 'then $1 them',
};

export const REWORDINGS = Object.entries(PLAINER).flatMap(([patterns, plainer]) =>
  entriesOf(patterns).map((pattern) => ({ pattern, plainer: plainer.split(' ').filter(Boolean) })),
);
