// The searches that a program's own rules need, beyond the one for broken constraints.

import { withShare } from '../../machine/budget.js';
import { checkMachine, searchFor } from '../../machine/check.js';
import { judgeSituations, needsOccasion, probeOf, qualifySummary, qualifyVerdict } from '../../machine/claims.js';
import { tuples } from '../../machine/concrete/layout.js';
import type { MachineSystem } from '../../machine/evaluate.js';
import type { Bounds, Claim, Machine, Term } from '../../machine/machine.js';
import type { Limits } from '../../machine/search/explore.js';
import type { Verdict } from '../../machine/verdict.js';
import type { Fairness } from '../../temporal/checking/cycles.js';
import { atom, type Formula, not } from '../../temporal/formula.js';
import { checkTemporal, type TemporalOptions } from './temporal.js';

export interface Reach extends Limits {
  readonly bounds: Bounds;
  /** The bounds in words, as in ` within scope 2`. */
  readonly within: string;
  readonly fairness?: Fairness;
}

const IS_PAID: Formula<'owed'> = { kind: 'always', operand: { kind: 'eventually', operand: not(atom('owed')) } };

/** A duty is also broken by a run that goes on for ever, or gets stuck, while it is owed. */
function checkDutyIsMet(system: MachineSystem, claim: Claim, safe: Verdict, options: TemporalOptions): Verdict {
  const { name, span, debts = [] } = claim;
  const instances = debts.flatMap(({ binders, owed }) =>
    [...tuples(binders.map(({ sort }) => system.range(sort)))].map((values) => {
      const isOwed = system.evaluator(
        owed,
        'Bool',
        new Map(binders.map((binder, i) => [binder.name, values[i] ?? ''])),
      );
      return { meaning: () => (state: readonly number[]) => isOwed(state) === true };
    }),
  );
  const watched = debts.map(({ binders, owed }): Term => ({ kind: 'count', binders, body: owed }));
  const live = checkTemporal(system, { name, formula: IS_PAID, instances, watched, show: () => 'owed' }, options);
  if (live.verdict === 'fails') return { ...live, reasons: [{ name, message: 'it stays owed for ever', span }] };
  return live.verdict === 'unknown' ? live : safe;
}

/** The verdicts of `checkMachine` as far as they are earned, and those on the machine's situations. */
export function checkClaims(machine: Machine, system: MachineSystem, reach: Reach): Verdict[] {
  const { bounds, within, fairness } = reach;
  const options = { states: reach.states, fairness, basis: `exhaustive${within}` };
  const hasMore =
    [...(machine.claims ?? []).filter(({ kind }) => kind === 'rule'), ...(machine.situations ?? [])].length > 0;
  const found = withShare(hasMore ? 3 / 4 : 1, () => checkMachine(machine, system, within, reach)).map((verdict) => {
    const claim = machine.claims?.find(({ name }) => name === verdict.name);
    const isLive = claim?.debts && verdict.verdict === 'holds' && claim.doubts.length + claim.idle.length === 0;
    return {
      claim,
      verdict: isLive ? withShare(1 / 3, () => checkDutyIsMet(system, claim, verdict, options)) : verdict,
    };
  });
  const probe = probeOf(
    machine,
    found.flatMap(({ claim, verdict }) => (claim && needsOccasion(claim, verdict) ? [claim] : [])),
  );
  const probed = probe.names.length > 0 ? searchFor(probe.machine, bounds, probe.names, within, reach) : [];
  const search = (name: string): Verdict => probed.find((one) => one.name === name) as Verdict;
  const verdicts = found.map(({ claim, verdict }) =>
    claim ? qualifyVerdict(claim, verdict, search(claim.name)) : qualifySummary(machine, verdict),
  );
  return [...verdicts, ...judgeSituations(machine, search)];
}
