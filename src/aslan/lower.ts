// An Aslan specification as a machine.
import type { Constraint, Machine, SortDeclaration, Term, Transition, Variable } from '../machine/machine.js';
import { LimitReached } from '../machine/system.js';
import { and, bound, forall, not, read, TRUE } from '../machine/terms.js';
import { bindersFor, Checker, type ExpressionContext } from './check.js';
import { effectsOf } from './exit.js';
import { fault } from './fault.js';
import { parseSpecification } from './parse.js';
import { BUILT_IN, NameTable, type Scope, scopeOf } from './scope.js';
import type { Expression, Name, Specification, TransitionDeclaration, TypeDeclaration } from './tree.js';

const setting = (place: string, states: ExpressionContext['states']): ExpressionContext => ({
  place,
  states,
  aslan: true,
});

/** Aslan has no `String`, so a specification may well declare one; it must not be taken for the machine's own. */
const sortName = ({ text }: Name): string => (['Bool', 'Int', 'Decimal', 'String'].includes(text) ? `${text}_` : text);

function refuseDuplicates(text: string, names: readonly Name[], taken: readonly string[] = []): void {
  const seen = new Set(taken);
  for (const name of names)
    if (seen.size === seen.add(name.text.toUpperCase()).size)
      throw fault(text, name.span, `\`${name.text}\` is already declared`);
}

/** A subset's predicate may speak of constants, whose types are not yet known, so it is left true for now. */
function sortsOf(
  text: string,
  declarations: readonly TypeDeclaration[],
): { sorts: SortDeclaration[]; types: NameTable<string> } {
  const types = new NameTable<string>(BUILT_IN);
  const earlier = (name: Name): string => {
    const sort = types.get(name.text);
    if (sort === undefined)
      throw types.unknown(text, name, 'type', 'declare a type before those that are made from it.');
    return sort;
  };
  const sorts = declarations.flatMap((type): SortDeclaration[] => {
    const name = type.kind === 'alias' ? earlier(type.type) : sortName(type.name);
    const binder = type.kind === 'typedef' && { name: type.binder.name.text, sort: earlier(type.binder.type) };
    types.set(type.name.text, name);
    if (binder) return [{ kind: 'subset', name, binder, predicate: TRUE }];
    if (type.kind === 'unspecified') return [{ kind: 'objects', name, members: [], open: true }];
    if (type.kind !== 'enumeration') return [];
    if (type.members.length === 0) throw fault(text, type.name.span, `\`${type.name.text}\` lists no values`);
    return [{ kind: 'objects', name, members: type.members.map((member) => member.text), open: false }];
  });
  return { sorts, types };
}

function declarationsOf(text: string, { types: declared, variables: written, transitions }: Specification): Scope {
  const members = declared.flatMap((type) => (type.kind === 'enumeration' ? type.members : []));
  refuseDuplicates(
    text,
    declared.map(({ name }) => name),
    [...BUILT_IN.keys()],
  );
  refuseDuplicates(text, [...members, ...written.map(({ name }) => name)], ['TRUE', 'FALSE', 'NOCHANGE']);
  refuseDuplicates(
    text,
    transitions.map(({ name }) => name),
  );
  const { sorts: outlines, types } = sortsOf(text, declared);
  const scopeWith = (sorts: readonly SortDeclaration[], variables: readonly Variable[]): Scope => ({
    ...scopeOf({ sorts, variables, definitions: [] }),
    types,
  });
  const checkerOf = (scope: Scope): Checker => new Checker(text, scope, setting('a TYPEDEF', 0));
  const typer = checkerOf(scopeWith(outlines, []));
  const variables = written.map(({ name, args, type, role }) => ({
    name: name.text,
    args: args.map((arg) => typer.type(arg)),
    sort: typer.type(type),
    role,
    span: name.span,
  }));
  const outlined = scopeWith(outlines, variables);
  const sorts = outlines.map((sort) => {
    const type = declared.find(({ name }) => sortName(name) === sort.name);
    if (type?.kind !== 'typedef') return sort;
    // Without its own name and later ones, a predicate cannot lead back to itself.
    const before = new NameTable([
      ...BUILT_IN,
      ...declared.slice(0, declared.indexOf(type)).map(({ name }) => [name.text, typer.type(name)] as const),
    ]);
    return {
      ...sort,
      predicate: checkerOf({ ...outlined, types: before })
        .bind([type.binder])
        .inner.predicate(type.predicate),
    };
  });
  return scopeWith(sorts, variables);
}

/** The first ENTRY or EXCEPT that is true applies, so each is a transition whose guard denies those before it. */
function transitionsOf(
  text: string,
  scope: Scope,
  { name, parameters: typed, cases }: TransitionDeclaration,
): Transition[] {
  const within = (place: string, states: ExpressionContext['states']) =>
    new Checker(text, scope, setting(place, states)).bind(typed);
  const denials: Term[] = [];
  return cases.map(({ entry, exit, span }, i) => {
    const { binders: parameters, inner } = within(i > 0 ? 'an EXCEPT' : 'an ENTRY', 1);
    const own = entry ? inner.predicate(entry) : TRUE;
    const guard = and([own, ...denials]);
    denials.push(not(own));
    try {
      return {
        name: name.text,
        parameters,
        guard,
        effects: exit ? effectsOf(exit, within('an EXIT', 2).inner) : [],
        span,
      };
    } catch (error) {
      throw error instanceof LimitReached ? fault(text, span, error.message, 'split the transition.') : error;
    }
  });
}

/** An equation may put any number into a variable, so that it stays within its type is an invariant. */
function typeInvariant({ name, args, sort, span }: Variable): Constraint {
  const binders = bindersFor({ args });
  const operand = read(
    name,
    binders.map((binder) => bound(binder.name)),
  );
  return { predicate: forall(binders, { kind: 'is', operand, sort, span }), span };
}

/** Throws an `InputError` at the first syntax or type error. */
export function machineOfAslan(text: string): Machine {
  const specification = parseSpecification(text);
  const scope = declarationsOf(text, specification);
  const predicates = (expressions: readonly Expression[], place: string, states: ExpressionContext['states']): Term[] =>
    expressions.map((expression) => new Checker(text, scope, setting(place, states)).predicate(expression));
  const named = (name: string, terms: readonly Term[]): Constraint[] =>
    terms.length > 0 ? [{ name, predicate: and(terms), span: terms[0]?.span }] : [];
  const state = scope.variables.filter(({ role }) => role === 'state');
  const initial = and(predicates(specification.initial, 'INITIAL', 1));
  return {
    sorts: scope.sorts.declarations,
    variables: scope.variables,
    definitions: [],
    axioms: predicates(specification.axioms, 'an AXIOM', 0),
    initial: [{ kind: 'such-that', changes: state.map(({ name }) => name), predicate: initial }],
    invariants: [
      ...named('invariant', predicates(specification.invariants, 'the INVARIANT', 1)),
      ...state.filter(({ sort }) => scope.sorts.subsets(sort).length > 0).map(typeInvariant),
    ],
    constraints: named('constraint', predicates(specification.constraints, 'the CONSTRAINT', 2)),
    transitions: specification.transitions.flatMap((transition) => transitionsOf(text, scope, transition)),
  };
}
