// That something never happens can be said only of a text that was wholly read.
import type { Program } from '../../language/tree.js';
import { statementsIn } from '../../language/walk.js';
import type { Verdict } from '../../machine/verdict.js';

const OF_ABSENCE: readonly string[] = ['steps-reachable', 'states-reachable'];

/** Words that were not understood may be the very ones that lead to a step or a state. */
export function withUnreadWords(verdicts: readonly Verdict[], program: Program | undefined): Verdict[] {
  const nodes = program ? [...program.declarations, ...statementsIn(program)] : [];
  const [words] = nodes.flatMap((one) => ('unread' in one ? (one.unread ?? []) : []));
  const message = `"${words}" was not understood, and may be what leads there`;
  return verdicts.map((one) =>
    words !== undefined && one.verdict === 'fails' && OF_ABSENCE.includes(one.name)
      ? { ...one, verdict: 'unknown', reasons: [...(one.reasons ?? []), { message }] }
      : one,
  );
}
