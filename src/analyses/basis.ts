// What a verdict on a specification rests on, in words.
import { statementsIn } from '../language/walk.js';
import { counted } from '../source/counted.js';
import type { OpenSpec } from './spec.js';

export function boundsInWords({ machine, bounds: { scope, integers } }: OpenSpec): string {
  if (!machine) return '';
  const sorts = [
    ...machine.variables,
    ...machine.transitions.flatMap(({ parameters }) => parameters),
    ...machine.sorts.flatMap((one) => ('binder' in one ? [one.binder] : [])),
  ];
  const hasNumbers = sorts.some(({ sort }) => sort === 'Int' || sort === 'Decimal');
  return ` within scope ${scope}${hasNumbers ? ` and integers ${integers.join('..')}` : ''}`;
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
