// Derived relations and other definitions. Quint has no recursion, so a recursive one is a fold that builds its tuples.
import type { Definition } from '../../machine/machine.js';
import { cycleOf } from '../../machine/terms.js';
import { block } from './block.js';
import { type Translator, tuple } from './terms.js';

function leastSolution(quint: Translator, cycle: readonly Definition[]): string {
  const context = quint.context();
  const code = context.names.fresh('known');
  const known = { code, cycle: cycle.map(({ name }) => name) };
  const record = (value: (definition: Definition) => string): string =>
    block(
      '',
      cycle.map((one) => `${quint.definition(one.name)}: ${value(one)},`),
    );
  const tuples = ({ parameters, body }: Definition): string =>
    parameters.length > 0
      ? quint.filtered(parameters, body, { ...context, known })
      : `Set(0).filter(_ => ${quint.term(body, { ...context, known })})`;
  const rounds = cycle.reduce(
    (sum, { parameters }) =>
      sum + parameters.reduce((product, { sort }) => product * quint.universe.range(sort).length, 1),
    0,
  );
  return `1.to(${rounds}).fold(${record(() => 'Set()')}, (${code}, _) => ${record(tuples)})`;
}

export const definitionsOf = (quint: Translator, all: readonly Definition[]): string[] =>
  all.map((definition) => {
    const { name, parameters, sort, body } = definition;
    const { inner, codes } = quint.bind(parameters, quint.context());
    const cycle = cycleOf(all, name);
    const signature = [
      's: State',
      ...parameters.map((parameter, i) => `${codes[i]}: ${quint.type(parameter.sort)}`),
    ].join(', ');
    const code =
      cycle.length > 0
        ? `${leastSolution(quint, cycle)}.${quint.definition(name)}.contains(${codes.length > 0 ? tuple(codes) : 0})`
        : quint.as(sort, body, inner);
    return `pure def ${quint.definition(name)}(${signature}): ${quint.type(sort)} = ${code}`;
  });
