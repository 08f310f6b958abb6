// A formula in the syntax of `.pspec`, over the variables of a machine that came from another notation.
import { didYouMean } from '../language/checks/problem.js';
import type { Expression } from '../language/tree.js';
import { InputError } from '../source/finding.js';
import type { Universal } from './lower.js';
import type { Binder, Machine, Sort, Term } from './machine.js';
import { and, binary, bound, equal, literal, not, number, or, truth } from './terms.js';

/** A name that the machine lacks is universal, if it is first used as an argument. `text` is where the formula stands. */
export function formulaOver(machine: Machine, parts: readonly Expression[], text: string): Universal {
  const binders: Binder[] = [];
  const functions = new Map([
    ...machine.variables.map(({ name, args }) => [name, { kind: 'read', args }] as const),
    ...machine.definitions.map(
      ({ name, parameters }) => [name, { kind: 'call', args: parameters.map(({ sort }) => sort) }] as const,
    ),
  ] as [string, { kind: 'read' | 'call'; args: readonly Sort[] }][]);
  const members = new Map(
    machine.sorts.flatMap((sort) => (sort.kind === 'objects' ? sort.members.map((member) => [member, sort.name]) : [])),
  );

  function use(name: string, args: readonly Expression[], { span }: Expression, wanted?: Sort): Term {
    const applied = functions.get(name);
    const sort = members.get(name);
    if (applied?.args.length === args.length)
      return { kind: applied.kind, name, args: args.map((arg, i) => lower(arg, applied.args[i])) };
    if (applied)
      throw new InputError(`\`${name}\` takes ${applied.args.length} arguments, but has ${args.length} here`, {
        text,
        span,
      });
    if (sort) return literal(name, sort);
    const isBound = binders.some((binder) => binder.name === name);
    if (args.length > 0 || (!isBound && !wanted))
      throw new InputError(`there is no variable \`${name}\``, { text, span }, didYouMean(name, functions.keys()));
    if (!isBound && wanted) binders.push({ name, sort: wanted });
    return bound(name);
  }

  function lower(part: Expression, wanted?: Sort): Term {
    if (part.kind === 'name' || part.kind === 'apply')
      return use(part.name, part.kind === 'apply' ? part.args : [], part, wanted);
    if (part.kind === 'literal' && typeof part.value !== 'string')
      return typeof part.value === 'number' ? number(part.value) : truth(part.value);
    if (part.kind === 'unary' && (part.operator === '-' || part.operator === 'not'))
      return part.operator === '-' ? binary('-', number(0), lower(part.operand)) : not(lower(part.operand));
    if (part.kind !== 'binary' || part.operator === 'until' || part.operator === 'unless' || part.operator === 'since')
      throw new InputError('this has a meaning only for an English document or a .pspec file', {
        text,
        span: part.span,
      });
    const sides = [lower(part.left), lower(part.right)] as const;
    if (part.operator === 'and' || part.operator === 'or') return (part.operator === 'and' ? and : or)(sides);
    return part.operator === 'iff' ? equal(...sides) : binary(part.operator, ...sides);
  }

  for (const part of parts) lower(part);
  return { binders, lower: (part) => lower(part) };
}
