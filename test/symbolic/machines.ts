// Seeded random machines, small enough for the concrete evaluator to try every state.
import { seeded } from '../../src/machine/search/random.js';
import { and, assign, binary, bound, equal, literal, number, read, TRUE, truth } from '../../src/machine/terms.js';

/** With `open`, the symbolic side must do without a list of the things; explored with scope 0, they are these three. */
const sortsOf = (open) => [
  { kind: 'objects', name: 'Thing', members: ['a'], open },
  { kind: 'objects', name: 'Tool', members: ['b', 'c'], open: false, parent: 'Thing' },
  { kind: 'objects', name: 'Light', members: ['red', 'green'], open: false },
  {
    kind: 'subset',
    name: 'Small',
    binder: { name: 'x', sort: 'Int' },
    predicate: and([binary('>=', bound('x'), number(0)), binary('<=', bound('x'), number(1))]),
  },
];

export const VALUES = {
  Thing: ['a', 'b', 'c'],
  Tool: ['b', 'c'],
  Light: ['red', 'green'],
  Bool: [false, true],
  Small: [0, 1],
};

export const VARIABLES = [
  { name: 'p', args: [], sort: 'Bool' },
  { name: 'n', args: [], sort: 'Small' },
  { name: 'held', args: [], sort: 'Tool' },
  { name: 'ready', args: ['Thing'], sort: 'Bool' },
  { name: 'wear', args: ['Tool'], sort: 'Small' },
  { name: 'light', args: [], sort: 'Light' },
].map((variable) => ({ ...variable, role: 'state' }));

const [x, y] = [bound('x'), bound('y')];
const DEFINITIONS = [
  {
    // Every tool that is not held leans on every other, which a wrong fixed point would take for support.
    name: 'supported',
    parameters: [{ name: 'x', sort: 'Thing' }],
    sort: 'Bool',
    body: {
      kind: 'or',
      operands: [
        read('ready', [x]),
        {
          kind: 'exists',
          binders: [{ name: 'y', sort: 'Tool' }],
          body: and([binary('!=', y, read('held')), { kind: 'call', name: 'supported', args: [y] }]),
        },
      ],
    },
  },
];

export function generator(seed, open = false) {
  const random = seeded(seed);
  const oneOf = (items) => items[random(items.length)];
  const fits = (sort, wanted) => sort === wanted || (sort === 'Tool' && wanted === 'Thing');
  const binderOf = (sorts) => ({ name: oneOf(['x', 'y', 'z']), sort: oneOf(sorts) });
  const within = (scope, binder) => [...scope.filter(({ name }) => name !== binder.name), binder];

  /** `old`: 'never', 'sometimes' or 'always'. */
  function term(sort, scope, depth, old = 'never') {
    const inner = (of, more = scope) => term(of, more, depth - 1, old);
    const primed = () => (old === 'always' || (old === 'sometimes' && random(2) === 0) ? { old: true } : {});
    const variables = VARIABLES.filter((one) => fits(one.sort, sort) && (depth > -2 || one.args.length === 0));
    const reads = variables.map(({ name, args }) => () => ({
      ...read(
        name,
        args.map((arg) => inner(arg)),
      ),
      ...primed(),
    }));
    const bounds = scope
      .filter((one) => fits(one.sort, sort))
      .map(
        ({ name }) =>
          () =>
            bound(name),
      );
    const value = oneOf(VALUES[sort]);
    const constant = () =>
      sort === 'Small' ? number(value) : literal(value, value === 'a' ? 'Thing' : sort === 'Thing' ? 'Tool' : sort);
    if (depth <= 0 || random(5) === 0) return oneOf([constant, ...reads, ...reads, ...bounds, ...bounds, ...bounds])();
    const quantified = (kind) => () => {
      const binder = binderOf(['Thing', 'Tool', 'Light']);
      return { kind, binders: [binder], body: inner('Bool', within(scope, binder)) };
    };
    const compared = (of, operators) => () => binary(oneOf(operators), inner(of), inner(of));
    const forms = {
      Bool: [
        () => ({ kind: 'not', operand: inner('Bool') }),
        () => ({ kind: oneOf(['and', 'or']), operands: [inner('Bool'), inner('Bool')] }),
        compared('Bool', ['implies', '=', '!=']),
        compared('Small', ['=', '!=', '<', '<=', '>', '>=']),
        compared(oneOf(['Thing', 'Tool', 'Light']), ['=', '!=']),
        quantified(oneOf(['forall', 'exists'])),
        () => ({ kind: 'is', operand: inner('Thing'), sort: 'Tool' }),
        oneOf([...reads, () => ({ kind: 'call', name: 'supported', args: [inner('Thing')], ...primed() })]),
      ],
      Small: [
        compared('Small', ['+', '-']),
        () => binary(oneOf(['*', 'div', 'mod']), inner('Small'), number(random(5) - 2)),
        oneOf([quantified('count'), ...reads]),
      ],
    };
    return oneOf([
      () => ({ kind: 'if', condition: inner('Bool'), body: inner(sort), otherwise: inner(sort) }),
      ...(forms[sort] ?? reads),
    ])();
  }

  /** A number is always given by an equation, since one that is chosen keeps to its type and one that is assigned need not. */
  function suchThat(scope) {
    const before = (sort) => term(sort, scope, 1, 'always');
    if (random(3) === 0) {
      const equation = () => equal(read('n'), before('Small'));
      const predicate = oneOf([
        () => ({ kind: 'or', operands: [equation(), equation()] }),
        () => ({ kind: 'if', condition: before('Bool'), body: equation(), otherwise: equation() }),
      ])();
      return { kind: 'such-that', changes: ['n'], predicate };
    }
    const changes = ['p', oneOf(['ready', 'light'])];
    return {
      kind: 'such-that',
      changes,
      predicate: and([term('Bool', scope, 2, 'sometimes'), term('Bool', scope, 1, 'sometimes')]),
    };
  }

  function effect(scope, depth, isInLoop) {
    const some = (more = scope, looping = isInLoop) =>
      Array.from({ length: 1 + random(2) }, () => effect(more, depth - 1, looping));
    const form = depth === 0 ? 0 : random(6);
    if (form === 2)
      return { kind: 'if', condition: term('Bool', scope, 1), body: some(), otherwise: random(2) ? some() : [] };
    if (form === 3 || form === 4) {
      const binder = binderOf(form === 3 ? ['Thing', 'Tool'] : ['Thing', 'Light', 'Small', 'Bool']);
      const inside = within(scope, binder);
      const where = random(2) ? TRUE : term('Bool', inside, 1);
      return {
        kind: form === 3 ? 'each' : 'pick',
        binders: [binder],
        where,
        body: some(inside, isInLoop || form === 3),
      };
    }
    if (form === 5 && !isInLoop) return suchThat(scope);
    const { name, args, sort } = oneOf(
      isInLoop && random(3) ? VARIABLES.filter((one) => one.args.length > 0) : VARIABLES,
    );
    const value =
      sort === 'Bool' && random(2) ? truth(random(2) === 0) : term(sort, scope, 1, oneOf(['never', 'sometimes']));
    return assign(
      name,
      args.map((arg) => term(arg, scope, 0)),
      value,
    );
  }

  const transitions = ['go', 'go', 'stop'].map((name) => {
    const parameters = name === 'go' ? [{ name: 'x', sort: 'Tool' }] : [];
    const guard = random(2) ? TRUE : term('Bool', parameters, 1);
    return {
      name,
      parameters,
      guard,
      effects: Array.from({ length: 1 + random(2) }, () => effect(parameters, 2, false)),
    };
  });
  const machine = {
    sorts: sortsOf(open),
    variables: VARIABLES,
    definitions: DEFINITIONS,
    axioms: [],
    initial: [{ kind: 'such-that', changes: VARIABLES.map(({ name }) => name), predicate: TRUE }],
    invariants: [{ predicate: term('Bool', [], 2) }],
    constraints: [{ predicate: random(2) ? TRUE : term('Bool', [], 2, 'sometimes') }],
    transitions,
  };
  return { machine, oneOf, predicate: (old) => term('Bool', [], 2, old) };
}
