// The formula of a pattern as it is worded. A composite spans states, so what follows it must be put inside it, at its end.
import {
  always,
  and,
  eventually,
  FALSE,
  type Formula,
  implies,
  next,
  not,
  or,
  TRUE,
  unless,
  until,
} from '../formula.js';
import { type Composite, occurs } from './composite.js';
import { type Pattern, precedesStrictly, SCOPES } from './pattern.js';

/** If an occurrence begins here and meets `throughout`, then `atEnd` holds where it ends. */
function onEnd(composite: Composite, atEnd: Formula, throughout: Formula = TRUE): Formula {
  const isInstant =
    !composite.event && (composite.names.length === 1 || /^(at-least-one|parallel)$/.test(composite.class));
  // An occurrence that begins in a given state has only one end.
  return implies(occurs(composite, TRUE, throughout), isInstant ? atEnd : occurs(composite, atEnd));
}

/** What must hold where the scope opens, given what closes it. */
function demand(pattern: Pattern, closes: Formula): Formula {
  const { kind, P, Q, S, Z, bound } = pattern;
  const open = not(closes);
  const inside = (composite: Composite, atEnd?: Formula): Formula => occurs(composite, atEnd, open);
  const inTime = (composite: Composite, atEnd?: Formula): Formula => until(open, inside(composite, atEnd));
  const throughout = (formula: Formula): Formula => unless(formula, closes);
  const notBefore = (barred: Formula, licence: Formula): Formula => unless(not(barred), or(licence, closes));
  const stretches = (left: number): Formula =>
    left === 0 ? throughout(not(occurs(P))) : notBefore(occurs(P), unless(occurs(P), or(stretches(left - 1), closes)));
  switch (kind) {
    case 'absence':
      return throughout(not(inside(P)));
    case 'existence':
      return inTime(P);
    case 'bounded-existence':
      return stretches(bound);
    case 'universality':
      return throughout(inside(P));
    case 'precedence':
      return notBefore(inside(P), occurs(Q, TRUE, precedesStrictly(pattern) ? not(inside(P)) : TRUE));
    case 'response':
      return throughout(onEnd(P, inTime(Q), open));
    case 'precedence-chain-2-1':
      return notBefore(occurs(P), occurs(Q, next(notBefore(occurs(P), occurs(S))), not(occurs(P))));
    case 'precedence-chain-1-2':
      return notBefore(inside(P, next(inTime(S))), occurs(Q));
    case 'response-chain-2-1':
      return throughout(implies(inside(P, next(inTime(S))), next(inTime(S, inTime(Q)))));
    case 'response-chain-1-2':
      return throughout(onEnd(P, inTime(Q, next(inTime(S)))));
    case 'constrained-chain':
      return throughout(onEnd(P, inTime(Q, and(not(occurs(Z)), next(until(and(not(occurs(Z)), open), inside(S)))))));
  }
}

export function templateOf(pattern: Pattern): Formula {
  const { scope, L, R } = pattern;
  const closes = SCOPES[scope].slots.includes('R') ? occurs(R) : FALSE;
  const body = demand(pattern, closes);
  switch (scope) {
    case 'global':
      return body;
    case 'before':
      return implies(eventually(closes), body);
    case 'after':
      return unless(not(occurs(L)), occurs(L, body));
    case 'between':
      return always(onEnd(L, implies(and(not(closes), eventually(closes)), body)));
    case 'after-until':
      return always(onEnd(L, implies(not(closes), body)));
  }
}
