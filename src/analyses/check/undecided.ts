// What `check` answers when a limit is reached before any search can start.
import { nameOf } from '../../language/print.js';
import { isRule } from '../../language/walk.js';
import type { Verdict } from '../../machine/verdict.js';
import type { Written } from '../spec.js';

/** A text that could not even be read in time has only the verdicts that every text has. */
export function undecided(written: Written | undefined, properties: readonly string[], basis: string): Verdict[] {
  const declarations = written?.notation === 'program' ? written.program.declarations : [];
  const named = declarations.flatMap((one) => (isRule(one) || 'formula' in one ? [nameOf(one)] : []));
  const own =
    written?.notation === 'box'
      ? ['complete', 'disjoint', 'rows-reachable']
      : ['constraints', 'deadlock-free', 'steps-reachable'];
  return [...new Set([...named, ...own, ...properties])].map((name) => ({ name, verdict: 'unknown', basis }));
}
