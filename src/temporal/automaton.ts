// A formula as a generalised Büchi automaton with acceptance on transitions, built by tableau as far as it is visited.
import { LimitReached } from '../machine/system.js';
import type { Formula } from './formula.js';

/** A formula in negation normal form. Equal ones are one object, with a bit of its own for use in sets. */
type Obligation = { readonly id: number; readonly bit: bigint } & Shape;
type Shape =
  | { readonly kind: 'literal'; readonly atom: number; readonly positive: boolean }
  | { readonly kind: 'and' | 'or'; readonly operands: readonly Obligation[] }
  | { readonly kind: 'next'; readonly operands: readonly [Obligation] }
  | { readonly kind: 'until' | 'release'; readonly operands: readonly [Obligation, Obligation] };

/** The set of atoms that are true in a state, as bits. */
export type Letter = bigint;

export interface Transition {
  /** The atoms that must be true, and those that must be false. Both are empty when the letter was given. */
  readonly asserted: Letter;
  readonly denied: Letter;
  /** A state is the set of obligations that the rest of the word must meet. */
  readonly target: bigint;
  /** The untils that it puts off. A run is accepted if it puts none off for ever. */
  readonly postponed: bigint;
}

/** The state that owes nothing, and so accepts whatever follows. */
export const SATISFIED = 0n;

const FREE: Transition = { asserted: 0n, denied: 0n, target: SATISFIED, postponed: 0n };

export const bitOf = (index: number): bigint => 1n << BigInt(index);
export const hasBit = (set: bigint, index: number): boolean => (set & bitOf(index)) !== 0n;

const within = (a: bigint, b: bigint): boolean => (a & b) === a;
const asksNoMore = (a: Transition, b: Transition): boolean =>
  within(a.target, b.target) &&
  within(a.postponed, b.postponed) &&
  within(a.asserted, b.asserted) &&
  within(a.denied, b.denied);

const leastDemanding = (all: readonly Transition[]): Transition[] =>
  all.reduce<Transition[]>(
    (kept, one) =>
      kept.some((other) => asksNoMore(other, one)) ? kept : [...kept.filter((other) => !asksNoMore(one, other)), one],
    [],
  );

const merged = (a: Transition, b: Transition): Transition => ({
  asserted: a.asserted | b.asserted,
  denied: a.denied | b.denied,
  target: a.target | b.target,
  postponed: a.postponed | b.postponed,
});

/** An automaton can be exponential in its formula. */
const MOST_WAYS = 4096;

function both(some: readonly Transition[], others: readonly Transition[]): Transition[] {
  if (some.length * others.length > MOST_WAYS)
    throw new LimitReached(`the formula leaves more than ${MOST_WAYS} ways open at one step`);
  const all = some.flatMap((a) => others.map((b) => merged(a, b)));
  return leastDemanding(all.filter(({ asserted, denied }) => (asserted & denied) === 0n));
}

/** Atoms are numbered from 0. */
export class Automaton {
  readonly initial: bigint;
  private readonly obligations = new Map<string, Obligation>();
  private readonly normalised = [new Map<Formula<number>, Obligation>(), new Map<Formula<number>, Obligation>()];
  private readonly expansions = new Map<Letter | undefined, Map<Obligation | bigint, readonly Transition[]>>();

  constructor(formula: Formula<number>) {
    this.initial = this.normal(formula, true).bit;
  }

  /** The transitions on a letter or, without one, on all letters. */
  transitions(state: bigint, letter?: Letter): readonly Transition[] {
    return this.remembered(state, letter, () => this.all(this.owedBy(state), letter));
  }

  /**
   * Whether the word that repeats one letter for ever is accepted. All its positions are alike, so one pass over the
   * obligations decides.
   */
  acceptsForever(state: bigint, letter: Letter): boolean {
    const met: boolean[] = [];
    const isMet = ({ id }: Obligation): boolean => met[id] === true;
    for (const one of this.obligations.values()) {
      if (one.kind === 'literal') met.push(hasBit(letter, one.atom) === one.positive);
      else if (one.kind === 'or') met.push(one.operands.some(isMet));
      else met.push(one.operands.slice(one.kind === 'and' ? 0 : -1).every(isMet));
    }
    return this.owedBy(state).every(isMet);
  }

  private owedBy(state: bigint): Obligation[] {
    return [...this.obligations.values()].filter(({ bit }) => (state & bit) !== 0n);
  }

  private remembered(
    key: Obligation | bigint,
    letter: Letter | undefined,
    compute: () => readonly Transition[],
  ): readonly Transition[] {
    let known = this.expansions.get(letter);
    if (!known) {
      known = new Map();
      this.expansions.set(letter, known);
    }
    const transitions = known.get(key) ?? compute();
    known.set(key, transitions);
    return transitions;
  }

  private all(obligations: readonly Obligation[], letter?: Letter): readonly Transition[] {
    return obligations.reduce((ways, one) => both(ways, this.ways(one, letter)), [FREE]);
  }

  /** The ways to meet an obligation: what each asks of this state, and what it leaves to the next. */
  private ways(one: Obligation, letter?: Letter): readonly Transition[] {
    const of = (operand: Obligation): readonly Transition[] => this.ways(operand, letter);
    return this.remembered(one, letter, () => {
      switch (one.kind) {
        case 'literal':
          if (letter !== undefined) return hasBit(letter, one.atom) === one.positive ? [FREE] : [];
          return [{ ...FREE, [one.positive ? 'asserted' : 'denied']: bitOf(one.atom) }];
        case 'and':
          return this.all(one.operands, letter);
        case 'or':
          return leastDemanding(one.operands.flatMap(of));
        case 'next':
          return [{ ...FREE, target: one.operands[0].bit }];
        case 'until': {
          const [left, right] = one.operands;
          return leastDemanding([...of(right), ...both(of(left), [{ ...FREE, target: one.bit, postponed: one.bit }])]);
        }
        case 'release': {
          const [left, right] = one.operands;
          return both(of(right), [...of(left), { ...FREE, target: one.bit }]);
        }
      }
    });
  }

  private intern(shape: Shape): Obligation {
    const parts = shape.kind === 'literal' ? [shape.atom, shape.positive] : shape.operands.map(({ id }) => id);
    const key = `${shape.kind} ${parts}`;
    const id = this.obligations.size;
    const obligation = this.obligations.get(key) ?? { ...shape, id, bit: bitOf(id) };
    this.obligations.set(key, obligation);
    return obligation;
  }

  /** An equivalence needs both its sides in both polarities, so each is remembered. */
  private normal(formula: Formula<number>, positive: boolean): Obligation {
    const known = this.normalised[Number(positive)];
    const obligation = known?.get(formula) ?? this.intern(this.shapeOf(formula, positive));
    known?.set(formula, obligation);
    return obligation;
  }

  private shapeOf(formula: Formula<number>, positive: boolean): Shape {
    const [and, or] = positive ? (['and', 'or'] as const) : (['or', 'and'] as const);
    const [until, release] = positive ? (['until', 'release'] as const) : (['release', 'until'] as const);
    const same = (part: Formula<number>): Obligation => this.normal(part, positive);
    const opposite = (part: Formula<number>): Obligation => this.normal(part, !positive);
    const junction = (kind: 'and' | 'or', ...operands: Obligation[]): Obligation => this.intern({ kind, operands });
    switch (formula.kind) {
      case 'atom':
        return { kind: 'literal', atom: formula.atom, positive };
      case 'not':
        return opposite(formula.operand);
      case 'and':
      case 'or':
        return { kind: formula.kind === 'and' ? and : or, operands: formula.operands.map(same) };
      case 'implies':
        return junction(or, opposite(formula.left), same(formula.right));
      case 'iff': {
        const { left, right } = formula;
        return junction(or, junction(and, same(left), same(right)), junction(and, opposite(left), opposite(right)));
      }
      case 'next':
        return { kind: 'next', operands: [same(formula.operand)] };
      case 'eventually':
        return { kind: until, operands: [junction(and), same(formula.operand)] };
      case 'always':
        return { kind: release, operands: [junction(or), same(formula.operand)] };
      case 'until':
        return { kind: until, operands: [same(formula.left), same(formula.right)] };
      case 'release':
        return { kind: release, operands: [same(formula.left), same(formula.right)] };
      case 'unless':
        return {
          kind: release,
          operands: [same(formula.right), junction(or, same(formula.left), same(formula.right))],
        };
    }
  }
}
