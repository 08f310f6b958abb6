// "At most three attempts" holds trivially if the loop that repeats the attempt was not read. Such a rule is marked as
// unread where the text hints at a loop.
import type { Atom } from '../../english/frames/frame.js';
import { mentionAs, mentionsOf } from '../../english/frames/walk.js';
import { NEW_START } from '../../english/lexicon/attempts.js';
import { safeName } from '../../language/names.js';
import type { Declaration } from '../../language/tree.js';
import { statementsIn } from '../../language/walk.js';
import { contains } from '../../source/span.js';
import type { TextContext } from '../setting/text-context.js';
import { withUnread } from '../statements.js';
import { isDenied, means } from '../uses/claims.js';
import { isCounting, partsOf } from './checked.js';

/** "Is sent back to be washed", "books a resit", or a counter that is raised. */
function suggestsLoop(atom: Atom, verb: string): boolean {
  const isRenewed = (word: string): boolean => NEW_START.some((prefix) => word.replace(/s$/, '') === prefix + verb);
  const isAimedAt =
    atom.kind === 'event' &&
    safeName(atom.verb) === verb &&
    (atom.marks.includes('again') || atom.tense === 'infinitive');
  const isRaised =
    means(atom, 'adding') &&
    (means(atom, 'stepping') ||
      atom.roles.some(({ filler }) => filler.kind === 'measure' && filler.bounds[0]?.value === 1));
  // "Is returned to inspection"
  const isSentBack =
    (means(atom, 'returning') || atom.marks.includes('back')) &&
    mentionAs(atom, 'to', 'back to', 'for')?.verb !== undefined;
  return (
    !isDenied(atom) && (isSentBack || isAimedAt || isRaised || mentionsOf(atom).some(({ word }) => isRenewed(word)))
  );
}

export function withLostLoops(
  declarations: readonly Declaration[],
  { atoms, uses, teams }: TextContext,
): Declaration[] {
  const statements = statementsIn({ declarations });
  const isLooped =
    statements.some(({ kind }) => kind === 'resume' || kind === 'repeat') ||
    declarations.some(({ kind }) => kind === 'action' || kind === 'whenever');
  const inLoops = statementsIn(statements.filter((one) => one.kind === 'for-all' && one.parallel));
  return declarations.map((rule) => {
    if (isLooped || rule.kind !== 'prohibition' || !isCounting(rule)) return rule;
    const calls = statements.filter((one) => one.kind === 'call' && one.name === rule.event.name);
    const isTaken = ({ at }: Atom): boolean => calls.some(({ span }) => contains(span, at));
    const signs = atoms.filter(
      (atom) => uses.get(atom)?.kind !== 'rule' && !isTaken(atom) && suggestsLoop(atom, rule.event.name),
    );
    // Several go through the steps, and yet the step that is counted has come to stand outside their loop.
    const isOfTimes = partsOf(rule).some((part) => part.kind === 'unary' && part.operator === 'times');
    const isShared = isOfTimes && inLoops.length > 0 && !calls.some((call) => inLoops.includes(call));
    const several = isShared ? atoms.filter((atom) => mentionsOf(atom).some((one) => teams.of(one))) : [];
    return withUnread(rule, calls.length > 1 ? [] : [...signs, ...several].slice(0, 1).map(({ text }) => text));
  });
}
