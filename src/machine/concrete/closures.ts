// Ground terms as closures. The special cases are the shapes that guards mostly have; each saves a call or two.
import { asLiteral, type Ground, type Literal, OPERATIONS } from './ground.js';
import type { State } from './layout.js';

export type Reader = (now: State, old: State) => number;
export type Test = (now: State, old: State) => boolean;

/** The cell that a lookup means, if there is one. */
export function locator({
  table,
  args,
}: Extract<Ground, { kind: 'lookup' }>): (now: State, old: State) => number | undefined {
  const readers = args.map(reader);
  return (now, old) => table.cellAt(readers.map((read) => read(now, old)));
}

const isPlain = (ground: Ground): ground is Extract<Ground, { kind: 'cell' }> =>
  ground.kind === 'cell' && !ground.old && !ground.inputs;

export function reader(ground: Ground): Reader {
  switch (ground.kind) {
    case 'value': {
      const { value } = ground;
      return () => value;
    }
    case 'cell': {
      const { cell, inputs } = ground;
      if (inputs) return (now, old) => inputs.read(cell, now, old, ground.old);
      return ground.old ? (_, old) => old[cell] as number : (now) => now[cell] as number;
    }
    case 'lookup': {
      const { table, derive = (state) => state } = ground;
      const locate = locator(ground);
      return (now, old) => {
        const cell = locate(now, old);
        if (cell === undefined) return table.blank ?? table.outOfBounds();
        return table.inputs?.read(cell, now, old, ground.old) ?? (derive(ground.old ? old : now)[cell] as number);
      };
    }
    case 'if': {
      const [holds, yes, no] = [test(ground.args[0]), reader(ground.args[1]), reader(ground.args[2])];
      return (now, old) => (holds(now, old) ? yes(now, old) : no(now, old));
    }
    case 'sum': {
      const cells = ground.args.flatMap((arg) => (isPlain(arg) ? [arg.cell] : []));
      const others = ground.args.filter((arg) => !isPlain(arg)).map(reader);
      return (now, old) => {
        let sum = 0;
        for (const cell of cells) sum += now[cell] as number;
        for (const read of others) sum += read(now, old);
        return sum;
      };
    }
    case '+':
    case '-':
    case '*':
    case '/':
    case 'div':
    case 'mod': {
      const [apply, left, right] = [OPERATIONS[ground.kind], reader(ground.args[0]), reader(ground.args[1])];
      return (now, old) => apply(left(now, old), right(now, old));
    }
    default: {
      const holds = test(ground);
      return (now, old) => (holds(now, old) ? 1 : 0);
    }
  }
}

/** `and` looks for an operand that is false, and `or` for one that is true. */
function junctionTest(operands: readonly Ground[], sought: boolean): Test {
  const literals = operands.flatMap((operand) => asLiteral(operand) ?? []);
  const others = operands.filter((operand) => !asLiteral(operand)).map(test);
  return (now, old) => {
    for (let i = 0; i < literals.length; i++) {
      const { cell, value, equal } = literals[i] as Literal;
      if (((now[cell] === value) === equal) === sought) return sought;
    }
    for (let i = 0; i < others.length; i++) if ((others[i] as Test)(now, old) === sought) return sought;
    return !sought;
  };
}

const COMPARISONS = {
  '=': (a, b) => (now, old) => a(now, old) === b(now, old),
  '!=': (a, b) => (now, old) => a(now, old) !== b(now, old),
  '<': (a, b) => (now, old) => a(now, old) < b(now, old),
  '<=': (a, b) => (now, old) => a(now, old) <= b(now, old),
  '>': (a, b) => (now, old) => a(now, old) > b(now, old),
  '>=': (a, b) => (now, old) => a(now, old) >= b(now, old),
} satisfies Record<string, (a: Reader, b: Reader) => Test>;

export function test(ground: Ground): Test {
  const literal = asLiteral(ground);
  if (literal) {
    const { cell, value, equal } = literal;
    return equal ? (now) => now[cell] === value : (now) => now[cell] !== value;
  }
  switch (ground.kind) {
    case 'and':
    case 'or':
      return junctionTest(ground.args, ground.kind === 'or');
    case 'not': {
      const holds = test(ground.args[0]);
      return (now, old) => !holds(now, old);
    }
    case '=':
    case '!=':
    case '<':
    case '<=':
    case '>':
    case '>=':
      return COMPARISONS[ground.kind](reader(ground.args[0]), reader(ground.args[1]));
    default: {
      const read = reader(ground);
      return (now, old) => read(now, old) === 1;
    }
  }
}
