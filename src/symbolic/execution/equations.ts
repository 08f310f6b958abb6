// Reads new values off a predicate. What it equates a symbol with is that symbol's value, and the rest stays a condition.
import { bindersFor } from '../../aslan/check.js';
import type { Binder, Term, Variable } from '../../machine/machine.js';
import { bound, FALSE, isLiteral, read, TRUE } from '../../machine/terms.js';
import { freeIn, mentions } from '../algebra/identity.js';
import { comparison } from '../algebra/linear.js';
import { and, conditional, conjuncts, implies, not, or } from '../algebra/logic.js';
import { allEqual, type Rewriter } from '../algebra/rewriter.js';
import { at, placesOf, type SymbolicState } from './state.js';

/** `FORALL binders (guard -> claim)` */
interface Clause {
  readonly binders: readonly Binder[];
  readonly guard: Term;
  readonly claim: Term;
}

/** At the places that meet `where`, a symbol has this value. */
interface Write {
  readonly where: Term;
  readonly value: Term;
}

function clausesOf(clause: Clause, symbol: string): Clause[] {
  const { binders, guard, claim } = clause;
  const within = (part: Term, condition = TRUE, more: readonly Binder[] = []): Clause[] =>
    clausesOf({ binders: [...binders, ...more], guard: and([guard, condition]), claim: part }, symbol);
  const isAbout = (term: Term): boolean => mentions(term, [symbol]);
  if (!isAbout(claim)) return [clause];
  if (claim.kind === 'and') return claim.operands.flatMap((operand) => within(operand));
  if (claim.kind === 'forall' && !claim.binders.some(({ name }) => binders.some((outer) => outer.name === name)))
    return within(claim.body, TRUE, claim.binders);
  if (claim.kind === 'if' && !isAbout(claim.condition))
    return [...within(claim.body, claim.condition), ...within(claim.otherwise, not(claim.condition))];
  if (claim.kind !== 'or' || claim.operands.filter(isAbout).length > 1) return [clause];
  return within(claim.operands.find(isAbout) as Term, not(or(claim.operands.filter((one) => !isAbout(one)))));
}

function equationsIn(claim: Term): (readonly [target: Term, value: Term])[] {
  if (claim.kind === 'binary' && claim.operator === '=')
    return [
      [claim.left, claim.right],
      [claim.right, claim.left],
    ];
  return [claim.kind === 'not' ? [claim.operand, FALSE] : [claim, TRUE]];
}

function writeOf(rewriter: Rewriter, { binders, guard, claim }: Clause, symbol: Variable): Write | undefined {
  for (const [target, value] of equationsIn(claim)) {
    if (target.kind !== 'read' || target.name !== symbol.name) continue;
    if ([value, ...target.args].some((term) => mentions(term, [symbol.name]))) continue;
    const places = placesOf(symbol);
    const renaming = new Map(
      binders.map(({ name }) => [
        name,
        places[target.args.findIndex((arg) => arg.kind === 'bound' && arg.name === name)] ?? bound(`${name}$`),
      ]),
    );
    const renamed = (term: Term): Term => rewriter.rewrite(term, renaming);
    const loose = binders.filter(({ name }) => !places.includes(renaming.get(name) as Term));
    if (loose.some(({ name }) => freeIn(value).has(name))) continue;
    const typed = binders
      .filter((binder) => !loose.includes(binder))
      .map(({ name, sort }) => rewriter.is(renaming.get(name) as Term, sort));
    const where = and([allEqual(places, target.args.map(renamed)), ...typed, renamed(guard)]);
    return {
      where: rewriter.exists(
        loose.map(({ name, sort }) => ({ name: `${name}$`, sort })),
        where,
      ),
      value: renamed(value),
    };
  }
  return undefined;
}

export interface Solved {
  readonly state: SymbolicState;
  readonly conditions: readonly Term[];
}

/** Solves for one symbol, which afterwards stands only for the places that no equation covers. */
function solveFor(
  rewriter: Rewriter,
  { state, conditions }: Solved,
  symbol: Variable,
  accepts: (write: Write, clause: Clause) => boolean,
): Solved | undefined {
  const writes: Write[] = [];
  const rest = conditions.flatMap((condition) => {
    const clauses = clausesOf({ binders: [], guard: TRUE, claim: condition }, symbol.name);
    const others = clauses.filter((clause) => {
      const write = writeOf(rewriter, clause, symbol);
      return !(write && accepts(write, clause) && writes.push(write));
    });
    if (others.length === clauses.length) return [condition];
    return others.map(({ binders, guard, claim }) => rewriter.forall(binders, implies(guard, claim)));
  });
  const last = writes.at(-1);
  if (!last) return undefined;
  const isCovered = isLiteral(or(writes.map(({ where }) => where)), true);
  const solution = writes.reduceRight(
    (otherwise, { where, value }) => conditional(where, value, otherwise),
    isCovered ? last.value : read(symbol.name, placesOf(symbol)),
  );
  const agreements = writes.flatMap((a, i) =>
    writes
      .slice(0, i)
      .map((b) =>
        rewriter.forall(bindersFor(symbol), implies(and([a.where, b.where]), comparison('=', a.value, b.value))),
      ),
  );
  const solved = (term: Term): Term =>
    mentions(term, [symbol.name])
      ? rewriter.replace(term, (part) =>
          part.kind === 'read' && part.name === symbol.name ? at(rewriter, solution, part.args) : undefined,
        )
      : term;
  return {
    state: new Map([...state].map(([name, value]) => [name, solved(value)])),
    conditions: conjuncts(and([...rest.map(solved), ...agreements])),
  };
}

/** With `guarded`, an equation under a condition counts too. In a start predicate that would only make it harder to read. */
export function solveEquations(
  rewriter: Rewriter,
  problem: Solved,
  symbols: readonly Variable[],
  guarded: boolean,
): Solved {
  const names = symbols.map(({ name }) => name);
  const isWanted = (_: Write, { guard }: Clause): boolean => guarded || isLiteral(guard, true);
  // In `x = y & y = 3`, `y` goes first, or `x = y` could be taken for its value.
  const isGround = (write: Write, clause: Clause): boolean =>
    isWanted(write, clause) && !mentions(write.value, names) && !mentions(write.where, names);
  const ready = symbols.find((symbol) => solveFor(rewriter, { ...problem, state: new Map() }, symbol, isGround));
  for (const symbol of ready ? [ready] : symbols) {
    const solved = solveFor(rewriter, problem, symbol, isWanted);
    if (solved)
      return solveEquations(
        rewriter,
        solved,
        symbols.filter((other) => other !== symbol),
        guarded,
      );
  }
  return problem;
}
