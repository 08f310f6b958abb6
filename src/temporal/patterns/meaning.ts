// Each pattern a second time, as a direct predicate on a trace. It shares no reasoning with the templates, so each
// is a test of the other.
import { stateAt } from '../lasso.js';
import type { Trace } from '../trace.js';
import type { Composite } from './composite.js';
import { type Pattern, precedesStrictly } from './pattern.js';

interface Occurrence {
  readonly begin: number;
  readonly end: number;
}

/** The positions from `from` up to but without `to`, which may be infinite. */
export interface Interval {
  readonly from: number;
  readonly to: number;
}

const FOR_EVER = Number.POSITIVE_INFINITY;

/** After one lap of the cycle, every position has the future of an earlier one. */
function positions({ states, loop }: Trace, { from, to }: Interval, laps = 1): number[] {
  const horizon = Math.min(to, Math.max(from, loop) + laps * (states.length - loop));
  return Array.from({ length: Math.max(0, horizon - from) }, (_, i) => from + i);
}

/** Where the occurrence that begins at a position ends, if one begins there. */
function endOf({ class: kind, event, names }: Composite, trace: Trace, begin: number): number | undefined {
  const present = (at: number, some: readonly string[]): string[] =>
    some.filter((name) => stateAt(trace, at).includes(name));
  if (event && present(begin, names).length > 0) return undefined;
  const first = event ? begin + 1 : begin;
  if (kind === 'at-least-one') return present(first, names).length > 0 ? first : undefined;
  if (kind === 'parallel') return present(first, names).length === names.length ? first : undefined;
  let end = first - 1;
  for (const [i, name] of names.entries()) {
    // In an event, no proposition may come ahead of its turn.
    const watched = event ? names.slice(i) : [name];
    const window = { from: end + 1, to: kind === 'eventual' && i > 0 ? FOR_EVER : end + 2 };
    const at = positions(trace, window).find((position) => present(position, watched).length > 0);
    if (at === undefined || present(at, watched).join() !== name) return undefined;
    end = at;
  }
  return end;
}

/** Those that lie wholly inside the interval, the earliest first. */
const occurrences = (composite: Composite, trace: Trace, within: Interval): Occurrence[] =>
  positions(trace, within).flatMap((begin) => {
    const end = endOf(composite, trace, begin);
    return end !== undefined && end < within.to ? [{ begin, end }] : [];
  });

/** Each runs from the end of an L to the beginning of an R. */
export function scopesOf({ scope, L, R }: Pattern, trace: Trace): Interval[] {
  const whole = { from: 0, to: FOR_EVER };
  const toR = (from: number): Interval => ({
    from,
    to: occurrences(R, trace, { from, to: FOR_EVER })[0]?.begin ?? FOR_EVER,
  });
  if (scope === 'global') return [whole];
  if (scope === 'before') return [toR(0)].filter(({ to }) => to < FOR_EVER);
  const openings = occurrences(L, trace, whole).map(({ end }) => end);
  if (scope === 'after') return openings.slice(0, 1).map((from) => ({ from, to: FOR_EVER }));
  return openings.map(toR).filter(({ from, to }) => from < to && (to < FOR_EVER || scope === 'after-until'));
}

function holdsIn(pattern: Pattern, trace: Trace, scope: Interval): boolean {
  const { kind, P, Q, S, Z, bound } = pattern;
  const all = (composite: Composite, from = scope.from, to = scope.to): Occurrence[] =>
    occurrences(composite, trace, { from, to });
  const some = (composite: Composite, from?: number, to?: number): boolean => all(composite, from, to).length > 0;
  const isP = (at: number): boolean => at >= scope.from && endOf(P, trace, at) !== undefined;
  const causes = all(P);
  switch (kind) {
    case 'absence':
      return causes.length === 0;
    case 'existence':
      return causes.length > 0;
    case 'bounded-existence':
      return positions(trace, scope, bound + 2).filter((at) => isP(at) && !isP(at - 1)).length <= bound;
    case 'universality':
      return causes.length === positions(trace, scope).length;
    case 'precedence':
      return causes.every((p) => some(Q, scope.from, precedesStrictly(pattern) ? p.begin : p.begin + 1));
    case 'response':
      return causes.every((p) => some(Q, p.end));
    case 'precedence-chain-2-1':
      return causes.every((p) => all(Q).some((q) => some(S, q.end + 1, p.begin + 1)));
    case 'precedence-chain-1-2':
      return causes.every((p) => !some(S, p.end + 1) || some(Q, scope.from, p.begin + 1));
    case 'response-chain-2-1':
      return causes.every((p) =>
        all(S, p.end + 1)
          .slice(0, 1)
          .every((s) => some(Q, s.end)),
      );
    case 'response-chain-1-2':
      return causes.every((p) => all(Q, p.end).some((q) => some(S, q.end + 1)));
    case 'constrained-chain':
      return causes.every((p) => all(Q, p.end).some((q) => all(S, q.end + 1).some((s) => !some(Z, q.end, s.begin))));
  }
}

export const meets = (pattern: Pattern, trace: Trace): boolean =>
  scopesOf(pattern, trace).every((scope) => holdsIn(pattern, trace, scope));
