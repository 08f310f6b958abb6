// Linear temporal logic over any kind of atom: a name in a trace, or a pattern of the specification language.

export type Unary = 'not' | 'next' | 'eventually' | 'always';
/** `unless` is the weak until. */
export type Binary = 'implies' | 'iff' | 'until' | 'unless' | 'release';

/** With no operands, `and` is true and `or` is false. */
export type Formula<Atom = string> =
  | { readonly kind: 'atom'; readonly atom: Atom }
  | { readonly kind: 'and' | 'or'; readonly operands: readonly Formula<Atom>[] }
  | { readonly kind: Unary; readonly operand: Formula<Atom> }
  | { readonly kind: Binary; readonly left: Formula<Atom>; readonly right: Formula<Atom> };

export const TRUE: Formula<never> = { kind: 'and', operands: [] };
export const FALSE: Formula<never> = { kind: 'or', operands: [] };

export const atom = <A>(atom: A): Formula<A> => ({ kind: 'atom', atom });

// These constructors fold constants away, so that a template with an unused slot reads as if it had none.

function junction<A>(kind: 'and' | 'or', parts: readonly Formula<A>[], decisive: Formula<A>): Formula<A> {
  if (parts.includes(decisive)) return decisive;
  const operands = [...new Set(parts.flatMap((part) => (part.kind === kind ? part.operands : [part])))];
  return operands.length > 1 ? { kind, operands } : (operands[0] ?? not(decisive));
}

export const and = <A>(...parts: readonly Formula<A>[]): Formula<A> => junction('and', parts, FALSE);
export const or = <A>(...parts: readonly Formula<A>[]): Formula<A> => junction('or', parts, TRUE);

export function not<A>(operand: Formula<A>): Formula<A> {
  if (operand === TRUE) return FALSE;
  if (operand === FALSE) return TRUE;
  return operand.kind === 'not' ? operand.operand : { kind: 'not', operand };
}

export const next = <A>(operand: Formula<A>): Formula<A> => ({ kind: 'next', operand });

export const eventually = <A>(operand: Formula<A>): Formula<A> =>
  operand.kind === 'eventually' ? operand : { kind: 'eventually', operand };

export const always = <A>(operand: Formula<A>): Formula<A> =>
  operand.kind === 'always' ? operand : { kind: 'always', operand };

export const implies = <A>(left: Formula<A>, right: Formula<A>): Formula<A> =>
  left === TRUE ? right : { kind: 'implies', left, right };

export const iff = <A>(left: Formula<A>, right: Formula<A>): Formula<A> => ({ kind: 'iff', left, right });

export const until = <A>(left: Formula<A>, right: Formula<A>): Formula<A> =>
  left === TRUE ? eventually(right) : { kind: 'until', left, right };

export const unless = <A>(left: Formula<A>, right: Formula<A>): Formula<A> =>
  right === FALSE ? always(left) : { kind: 'unless', left, right };

export function operandsOf<A>(formula: Formula<A>): readonly Formula<A>[] {
  if (formula.kind === 'atom') return [];
  if ('operands' in formula) return formula.operands;
  return 'operand' in formula ? [formula.operand] : [formula.left, formula.right];
}

/** The formula and all inside it, each before its operands. */
export const subformulas = <A>(formula: Formula<A>): Formula<A>[] => [
  formula,
  ...operandsOf(formula).flatMap(subformulas),
];

/** Each atom once, from left to right. */
export const atomsOf = <A>(formula: Formula<A>): A[] => [
  ...new Set(subformulas(formula).flatMap((part) => (part.kind === 'atom' ? [part.atom] : []))),
];

/** Whether it speaks of the present state alone. */
export const isPropositional = <A>(formula: Formula<A>): boolean =>
  subformulas(formula).every(({ kind }) => /^(atom|not|and|or|implies|iff)$/.test(kind));

/** Puts a formula in the place of each atom, from left to right. */
export function substitute<A, B>(formula: Formula<A>, replace: (atom: A) => Formula<B>): Formula<B> {
  const within = (part: Formula<A>): Formula<B> => substitute(part, replace);
  if (formula.kind === 'atom') return replace(formula.atom);
  if ('operands' in formula) return { kind: formula.kind, operands: formula.operands.map(within) };
  if ('operand' in formula) return { kind: formula.kind, operand: within(formula.operand) };
  return { kind: formula.kind, left: within(formula.left), right: within(formula.right) };
}

export const mapAtoms = <A, B>(formula: Formula<A>, f: (atom: A) => B): Formula<B> =>
  substitute(formula, (one) => atom(f(one)));
