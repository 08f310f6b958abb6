// What joined clauses share, and how their "and" and "or" nest.

import type { Clause } from './clause.js';
import type { Atom, Frame, Role } from './frame.js';
import { isAtom, roleOf } from './walk.js';

export type Joint = 'and' | 'or' | 'nor' | 'comma';

export interface Conjunct {
  readonly joint: Joint;
  /** A comma or a "then" stands before it. */
  readonly apart: boolean;
  readonly clause: Clause;
}

/** "Picks and packs *the items*", "is checked and signed *by the clerk*", "must *not* sign or send it". */
export function shared(conjuncts: readonly Conjunct[]): Conjunct[] {
  const denied: Conjunct[] = [];
  for (const one of conjuncts) {
    const before = denied.at(-1)?.clause;
    // In "is not signed or has no date", the second verb has a tense of its own, and the "not" stops short of it.
    const isAlike = before?.atom.kind === 'event' && before.verb.passive === one.clause.verb.passive;
    const carries =
      before?.atom.negated &&
      !one.clause.independent &&
      (one.clause.atom.kind !== 'event' || (one.clause.verb.bare && isAlike)) &&
      one.joint !== 'and' &&
      // In "do not run, walk", no "or" makes the verbs one list.
      (one.joint !== 'comma' || conjuncts.some(({ joint }) => joint === 'or' || joint === 'nor'));
    const atom: Atom = carries
      ? { ...one.clause.atom, negated: true, marks: [...before.atom.marks, ...one.clause.atom.marks] }
      : one.clause.atom;
    denied.push({ ...one, joint: carries || one.joint === 'nor' ? 'and' : one.joint, clause: { ...one.clause, atom } });
  }
  const borrowing = (one: Conjunct, next: Conjunct | undefined): Conjunct => {
    const { atom, verb, links } = one.clause;
    const isLinked = next && !next.clause.independent && next.clause.verb.passive === verb.passive;
    if (!isLinked || atom.kind !== 'event' || links.length > 0) return one;
    const adjoins =
      atom.span.end === atom.at.end ||
      (atom.verb.includes(' ') && atom.roles.every(({ span }) => span.start < atom.at.start));
    const lent: Role[] = adjoins
      ? next.clause.atom.roles.filter(({ name }) => (name === 'object' || name === 'actor') && !roleOf(atom, name))
      : [];
    const conditions =
      !next.apart && next.joint === 'and'
        ? next.clause.links.filter(
            ({ marker, frame }) =>
              adjoins || ((marker === 'if' || marker === 'unless') && !(isAtom(frame) && frame.roles.length === 0)),
          )
        : [];
    return { ...one, clause: { ...one.clause, atom: { ...atom, roles: [...atom.roles, ...lent] }, links: conditions } };
  };
  const shared: Conjunct[] = [];
  for (const one of denied.reverse()) shared.unshift(borrowing(one, shared[0]));
  return shared;
}

function junction(kind: 'and' | 'or', operands: readonly Frame[]): Frame {
  const [first, last] = [operands[0] as Frame, operands.at(-1) as Frame];
  if (operands.length === 1) return first;
  const text = operands.map((one) => one.text).join(` ${kind} `);
  return {
    kind,
    operands,
    span: { start: first.span.start, end: last.span.end },
    text,
    logical: operands.some(({ logical }) => logical),
  };
}

function split<Item>(items: readonly Item[], starts: (item: Item) => boolean): Item[][] {
  const runs: Item[][] = [];
  for (const item of items) {
    if (runs.length === 0 || starts(item)) runs.push([]);
    runs.at(-1)?.push(item);
  }
  return runs;
}

export interface Operand {
  readonly joint: Joint;
  readonly loose: boolean;
  readonly frame: Frame;
}

/** An "or" binds tighter than "and" between verbs, and looser between whole clauses. A comma is the next conjunction. */
export function joined(operands: readonly Operand[]): Frame {
  const named = operands.map((one, i) => ({
    ...one,
    joint: operands.slice(i).find(({ joint }) => joint !== 'comma')?.joint ?? 'and',
  }));
  const alternatives = (run: readonly Operand[]): Frame =>
    junction(
      'or',
      run.map(({ frame }) => frame),
    );
  const sequence = (run: readonly Operand[]): Frame =>
    junction('and', split(run, ({ joint }) => joint !== 'or').map(alternatives));
  return junction('or', split(named, ({ joint, loose }) => joint === 'or' && loose).map(sequence));
}
