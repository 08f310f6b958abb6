// What a verdict on a specification rests on, in words.
import { statementsIn } from '../language/walk.js';
import { samplesOf } from '../machine/samples.js';
import { counted } from '../source/counted.js';
import type { OpenSpec } from './spec.js';

/** Whether some number is tried only within `--int-range`. */
export function hasOpenNumbers({ machine }: OpenSpec): boolean {
  if (!machine) return false;
  const sampled = machine.sorts.map(({ name }) => name);
  const sorts = [
    // An input ranges over its own thresholds, and the lowering's counters and timers over nothing.
    ...machine.variables.filter(({ name, role }) => role !== 'control' && !sampled.includes(samplesOf(name))),
    ...machine.transitions.flatMap(({ parameters }) => parameters),
    ...machine.sorts.flatMap((one) => ('binder' in one && !one.samples ? [one.binder] : [])),
  ];
  return sorts.some(({ sort }) => sort === 'Int' || sort === 'Decimal');
}

export function boundsInWords(spec: OpenSpec): string {
  const { scope, integers } = spec.bounds;
  return spec.machine
    ? ` within scope ${scope}${hasOpenNumbers(spec) ? ` and integers ${integers.join('..')}` : ''}`
    : '';
}

/** A passage that was not understood does nothing when run, so no verdict speaks for it. */
export function caveatOf({ source, compilation }: OpenSpec): string {
  const unknown = source ? statementsIn(source.program).filter(({ kind }) => kind === 'unknown').length : 0;
  const unread = Math.max(
    unknown,
    compilation?.result.sentences.filter(({ use }) => use === 'not-understood').length ?? 0,
  );
  return unread === 0 ? '' : `; leaves out ${counted(unread, 'unknown passage')}, not understood`;
}
