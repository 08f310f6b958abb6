// Terms without quantifiers or names: what is left when the bounds are known.

import type { Arithmetic, Comparison } from '../machine.js';
import type { Inputs } from './inputs.js';
import type { State, Table } from './layout.js';

export type Ground =
  | { readonly kind: 'value'; readonly value: number }
  | { readonly kind: 'cell'; readonly cell: number; readonly old: boolean; readonly inputs?: Inputs }
  /** A cell whose arguments depend on the state. With `derive` it is a cell of the array that this works out. */
  | {
      readonly kind: 'lookup';
      readonly table: Table;
      readonly args: readonly Ground[];
      readonly old: boolean;
      readonly derive?: (state: State) => State;
      /** The cells that `derive` reads. */
      readonly sources?: ReadonlySet<number>;
    }
  | { readonly kind: 'not'; readonly args: readonly [Ground] }
  | { readonly kind: 'and' | 'or' | 'sum'; readonly args: readonly Ground[] }
  | { readonly kind: Comparison | Arithmetic; readonly args: readonly [Ground, Ground] }
  | { readonly kind: 'if'; readonly args: readonly [Ground, Ground, Ground] };

const euclideanMod = (a: number, b: number): number => ((a % b) + Math.abs(b)) % b;

/** Decimal fractions are not exact in binary, and 0.1 + 0.2 must equal 0.3. */
const tidy = (n: number): number => (Number.isInteger(n) ? n + 0 : Number(n.toPrecision(14)));

export const OPERATIONS: Readonly<Record<Comparison | Arithmetic, (a: number, b: number) => number>> = {
  '=': (a, b) => Number(a === b),
  '!=': (a, b) => Number(a !== b),
  '<': (a, b) => Number(a < b),
  '<=': (a, b) => Number(a <= b),
  '>': (a, b) => Number(a > b),
  '>=': (a, b) => Number(a >= b),
  '+': (a, b) => tidy(a + b),
  '-': (a, b) => tidy(a - b),
  '*': (a, b) => tidy(a * b),
  '/': (a, b) => (b === 0 ? 0 : tidy(a / b)),
  div: (a, b) => (b === 0 ? 0 : tidy((a - euclideanMod(a, b)) / b)),
  mod: (a, b) => (b === 0 ? 0 : euclideanMod(a, b)),
};

export const constant = (value: number): Ground => ({ kind: 'value', value });

export const isConstant = (ground: Ground, value: number): boolean => ground.kind === 'value' && ground.value === value;

const OPPOSITE = { '=': '!=', '!=': '=', '<': '>=', '<=': '>', '>': '<=', '>=': '<' } as const;

/** Negation goes down to the leaves, where the solver and the closures can use it. */
export function negate(ground: Ground): Ground {
  if (ground.kind === 'value') return constant(1 - ground.value);
  if (ground.kind === 'not') return ground.args[0];
  if (ground.kind === 'and' || ground.kind === 'or')
    return { kind: ground.kind === 'and' ? 'or' : 'and', args: ground.args.map(negate) };
  if (!(ground.kind in OPPOSITE)) return { kind: 'not', args: [ground] };
  return { ...ground, kind: OPPOSITE[ground.kind as Comparison] } as Ground;
}

/** It stops at the first operand that settles the matter, so the rest are never built. */
export function junction(kind: 'and' | 'or', operands: Iterable<Ground>): Ground {
  const unit = Number(kind === 'and');
  const args: Ground[] = [];
  for (const operand of operands) {
    if (isConstant(operand, 1 - unit)) return operand;
    if (operand.kind === kind) for (const inner of operand.args) args.push(inner);
    else if (operand.kind !== 'value') args.push(operand);
  }
  return args.length > 1 ? { kind, args } : (args[0] ?? constant(unit));
}

export const operation = (kind: Comparison | Arithmetic, left: Ground, right: Ground): Ground =>
  left.kind === 'value' && right.kind === 'value'
    ? constant(OPERATIONS[kind](left.value, right.value))
    : { kind, args: [left, right] };

export const knownValues = (args: readonly Ground[]): number[] | undefined =>
  args.every((arg) => arg.kind === 'value') ? args.map(({ value }) => value) : undefined;

/** The cells that a term may read. */
export function cellsOf(ground: Ground): number[] {
  if (ground.kind === 'value') return [];
  if (ground.kind === 'cell') return [ground.cell];
  if (ground.kind === 'lookup' && ground.sources) return [...ground.sources, ...ground.args.flatMap(cellsOf)];
  const own =
    ground.kind === 'lookup'
      ? ground.table.rows.filter(({ args }) =>
          ground.args.every((arg, i) => arg.kind !== 'value' || arg.value === args[i]),
        )
      : [];
  return [...own.map(({ cell }) => cell), ...ground.args.flatMap(cellsOf)];
}

/** Those of them that it may read in the state from before the step. */
export function oldCellsOf(ground: Ground): number[] {
  if ('old' in ground && ground.old) return cellsOf(ground);
  return 'args' in ground ? ground.args.flatMap(oldCellsOf) : [];
}

export const conjunctsOf = (ground: Ground): readonly Ground[] => (ground.kind === 'and' ? ground.args : [ground]);

/** A test of one cell against one value: `cell = value` if `equal`, and otherwise `cell != value`. */
export interface Literal {
  readonly cell: number;
  readonly value: number;
  readonly equal: boolean;
}

/** The term as a literal, if it is one. An input never is, since reading it may be a choice. */
export function asLiteral(ground: Ground): Literal | undefined {
  if (ground.kind === 'cell')
    return ground.old || ground.inputs ? undefined : { cell: ground.cell, value: 1, equal: true };
  if (ground.kind !== 'not' && ground.kind !== '=' && ground.kind !== '!=') return undefined;
  const [left, right = { kind: 'value', value: 1 }] = ground.args;
  if (left.kind !== 'cell' || left.old || left.inputs || right.kind !== 'value') return undefined;
  return { cell: left.cell, value: right.value, equal: ground.kind === '=' };
}
