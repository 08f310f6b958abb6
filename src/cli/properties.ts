// The properties that `check` is to judge: those of the specification, and those of the command line.
import { check } from '../language/check.js';
import { printExpression } from '../language/print-expression.js';
import type { Expression } from '../language/tree.js';
import { mapExpression } from '../language/walk.js';
import { InputError } from '../source/finding.js';
import type { Span } from '../source/span.js';
import { parseProperty } from '../temporal/property.js';
import { blame } from './failure.js';
import type { OpenSpec } from './spec.js';

export interface Stated {
  readonly name: string;
  readonly formula: Expression;
  /** Where it stands in the specification. */
  readonly span?: Span;
  /** The text of one from the command line, which its formula's spans point into. */
  readonly text?: string;
}

/** What a property from the command line is called in an error. */
export const FLAG = '--property';

export function declaredProperties({ source }: OpenSpec): Stated[] {
  const programs = source ? [...source.background, source.program] : [];
  const all = programs.flatMap((program) =>
    program.declarations.flatMap((one) =>
      one.kind === 'property'
        ? [
            {
              name: one.name ?? printExpression(one.formula),
              formula: one.formula,
              ...(program === source?.program && { span: one.span }),
            },
          ]
        : [],
    ),
  );
  return [...new Map(all.map((one) => [one.name, one])).values()];
}

/** A bare name that is a step, and no variable, is true just after that step. */
export function actionsOf({ machine, source }: OpenSpec): Set<string> {
  const relations = source
    ? [...source.background, source.program].flatMap(({ declarations }) =>
        declarations.flatMap((one) =>
          one.kind === 'relation' && one.types.length <= Number(one.single) ? [one.name] : [],
        ),
      )
    : [];
  const taken = new Set([
    ...relations,
    ...[...(machine?.variables ?? []), ...(machine?.definitions ?? [])].map(({ name }) => name),
  ]);
  const objects = new Set(machine?.sorts.flatMap((sort) => (sort.kind === 'objects' ? sort.members : [])));
  return new Set(machine?.transitions.map(({ name }) => name).filter((name) => !taken.has(name) && !objects.has(name)));
}

/** The formula with `true` for each action, which leaves what it says of states. */
export const withoutActions = (formula: Expression, actions: ReadonlySet<string>): Expression =>
  mapExpression(formula, (one) =>
    one.kind === 'name' && actions.has(one.name) ? { kind: 'literal', value: true, span: one.span } : one,
  );

export async function givenProperty(spec: OpenSpec, text: string): Promise<Stated> {
  try {
    const actions = actionsOf(spec);
    const formula = parseProperty(
      text,
      new Set([...actions, ...(spec.machine?.variables.map(({ name }) => name) ?? [])]),
    );
    if (!formula) throw new InputError('English properties are not read yet');
    if (spec.source) {
      const { program, background, facts } = spec.source;
      const declaration = {
        kind: 'property',
        formula: withoutActions(formula, actions),
        comments: [],
        span: formula.span,
      } as const;
      const [wrong] = check({ declarations: [declaration] }, [...background, program, ...(facts ? [facts] : [])]);
      if (wrong) throw new InputError(wrong.message, { text, span: wrong.span }, wrong.hint);
    }
    return { name: text, formula, text };
  } catch (error) {
    throw blame(FLAG, error);
  }
}
