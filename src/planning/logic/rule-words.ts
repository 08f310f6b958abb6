// Which words a text's rules use. A reading that is only a guess is not applied to such a word, since it could decide a
// verdict.
import { allFrames, assertedAtoms, isAtom } from '../../english/frames/walk.js';
import { sentencesIn } from '../../english/layout/layout.js';
import { memoised } from '../../source/memo.js';
import { matchingSteps } from '../setting/matching-steps.js';
import type { TextContext } from '../setting/text-context.js';

/** So "reject", "rejected" and "rejection" are one word. */
const stemOf = (word: string): string => word.slice(0, 4);

function stemsInRules(context: TextContext): Set<string> {
  const sentences = sentencesIn([...context.procedures.names.keys()].flatMap(({ elements }) => elements));
  const rules = sentences.filter(({ frames }) =>
    assertedAtoms(frames).some((atom) => context.uses.get(atom)?.kind === 'rule'),
  );
  const atoms = rules.flatMap(({ frames }) => allFrames(frames)).filter(isAtom);
  const words = [
    ...rules.flatMap(({ tree }) => tree?.words.map(({ lemma }) => lemma) ?? []),
    ...atoms.flatMap((atom) => matchingSteps(atom, context.stepEvents, context)).map(({ verb }) => verb),
  ];
  return new Set(words.map(stemOf));
}

const known = new WeakMap<TextContext['uses'], Set<string>>();

/** Whether a rule has this word, or means a step with this verb. */
export function isInRules(word: string, context: TextContext): boolean {
  if (!context.hasRules) return false;
  const stems = known.get(context.uses) ?? stemsInRules(context);
  known.set(context.uses, stems);
  return stems.has(stemOf(word));
}

export const hasDeadlineRule = memoised((uses: TextContext['uses']) =>
  [...uses].some(([{ deadline }, { kind }]) => kind === 'rule' && deadline),
);
