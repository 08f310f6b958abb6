// A rule about the order of a thing's states, as a formula. `english/charts/rules.ts` says what its frames mean.
import { chartedNames } from '../../english/charts/frames.js';
import type { Frame, Marker } from '../../english/frames/frame.js';
import { roleOf } from '../../english/frames/walk.js';
import type { Declaration, Expression } from '../../language/tree.js';
import { anything, binary, joined, junction, not, opaque, prefixed } from '../expressions.js';
import type { TextContext } from '../setting/text-context.js';
import { withUnread } from '../statements.js';
import { type Claim, claimsIn, linked } from '../uses/claims.js';
import { hasValue } from './terms.js';

interface Move {
  readonly from: readonly string[];
  readonly to: readonly string[];
}

/** The states that can follow these, by any number of moves. */
function reachable(from: readonly string[], moves: readonly Move[]): Set<string> {
  const reached = new Set(from);
  for (const state of reached)
    for (const move of moves)
      if (move.from.length === 0 || move.from.includes(state)) for (const next of move.to) reached.add(next);
  return reached;
}

/**
 * "A Revoked permit must never become Active" may forbid the one move, or every way back. It matters only if the one
 * move is not there and a longer way is, and even then not if the thing can get there no other way.
 */
function isOpenToDoubt({ from, to }: Move, { uses, enumerations }: TextContext): boolean {
  const told = [...uses].flatMap(([atom, { kind }]) =>
    [enumerations.changeIn(atom) ?? []].flat().map((move) => ({ ...move, kind })),
  );
  const moves = told.filter(({ kind }) => kind === 'step');
  const starts = told.filter(({ kind }) => kind === 'declaration').flatMap((move) => move.to);
  const leadsThere = (states: Iterable<string>): boolean => [...states].some((state) => to.includes(state));
  const isDirect = moves.some(
    (move) => leadsThere(move.to) && (move.from.length === 0 || move.from.some((state) => from.includes(state))),
  );
  const around = moves.map((move) => ({ ...move, to: move.to.filter((state) => !from.includes(state)) }));
  const isAvoidable = leadsThere(
    reachable(
      starts.filter((state) => !from.includes(state)),
      around,
    ),
  );
  return !isDirect && isAvoidable && leadsThere(reachable(from, moves));
}

function formulaOf(
  claim: Claim,
  context: TextContext,
): { formula: Expression; isTemporal: boolean; isDoubted: boolean } {
  const { atom } = claim;
  const { span } = atom;
  const isIn = (names: readonly string[]): Expression =>
    junction(
      'or',
      names
        .flatMap((words) => context.enumerations.valueNamed(words) ?? [])
        .map((value) => hasValue(value, anything(span), span, context)),
    ) ?? opaque(atom);
  const under = (marker: Marker): string[][] =>
    linked(claim, marker).map(({ subordinate }) =>
      subordinate.kind === 'state' ? chartedNames(subordinate.value) : [],
    );
  const [from, to] = ['from', 'to'].map((name) => chartedNames(roleOf(atom, name)?.filler)) as [string[], string[]];
  const [now, past, needed] = [under('if'), under('after'), under('unless')];
  const ever = (names: readonly string[]): Expression => prefixed('ever', isIn(names));
  const history = [...past.map(ever), ...needed.map((names) => not(ever(names)))];
  const always = (premise: Expression, then: Expression) => ({
    formula: prefixed('always', binary('implies', premise, then)),
    isTemporal: true,
    isDoubted: false,
  });
  const [since, other] = [...now, ...past, ...(from.length > 0 ? [from] : [])];
  const [until, further] = needed;
  if (since && until && !other && !further) return always(isIn(since), binary('unless', not(isIn(to)), isIn(until)));
  const [source, ...sources] = [...(from.length > 0 ? [from] : []), ...now];
  if (!source) return { formula: not(joined('and', isIn(to), ...history)), isTemporal: false, isDoubted: false };
  return {
    ...always(joined('and', isIn(source), ...sources.map(isIn), ...history), not(prefixed('next', isIn(to)))),
    isDoubted: from.length === 0 && isOpenToDoubt({ from: source, to }, context),
  };
}

/** Undefined for any other frame. */
export function stateRulesOf(frame: Frame, context: TextContext): Declaration[] | undefined {
  const claims = claimsIn(frame).filter(
    ({ atom }) => atom.negated && chartedNames(roleOf(atom, 'to')?.filler).length > 0,
  );
  const rules = claims.map((claim) => formulaOf(claim, context));
  const formula = junction(
    'and',
    rules.map((one) => one.formula),
  );
  const kind = rules.some(({ isTemporal }) => isTemporal) ? 'property' : 'constraint';
  const doubts = rules.some(({ isDoubted }) => isDoubted) ? [frame.text] : [];
  return (
    formula && [
      withUnread<Declaration & { unread?: readonly string[] }>(
        { kind, formula, comments: [], span: frame.span },
        doubts,
      ),
    ]
  );
}
