// What `check` answers when a limit is reached before any search can start.
import type { Verdict } from '../../machine/verdict.js';
import type { Written } from '../spec.js';

/** A text that could not even be read in time has only the verdicts that every text has. */
export function undecided(written: Written | undefined, properties: readonly string[], basis: string): Verdict[] {
  const declarations = written?.notation === 'program' ? written.program.declarations : [];
  const named = declarations.flatMap((one) =>
    ['constraint', 'property', 'prohibition', 'duty', 'unknown-rule'].includes(one.kind) && 'name' in one && one.name
      ? [one.name]
      : [],
  );
  const own =
    written?.notation === 'box'
      ? ['complete', 'disjoint', 'rows-reachable']
      : ['constraints', 'deadlock-free', 'steps-reachable'];
  return [...new Set([...named, ...own, ...properties])].map((name) => ({ name, verdict: 'unknown', basis }));
}
