// Specific rule 2: a parameter that is used only for its components is replaced by those components.
import type { Domain } from '../../language/domain.js';
import { type Application, type Expression, type Parameter, type Procedure, THING } from '../../language/tree.js';
import { expressionsOf, mapExpression, rewriteExpressions, statementsIn, subexpressions } from '../../language/walk.js';
import { isFunction } from '../../store/world.js';
import { rewriteStatements } from '../rewrite.js';
import type { Revision, Rule } from './rule.js';

const isNamed = (term: Expression | undefined, name: string): boolean =>
  (term?.kind === 'name' || term?.kind === 'placemarker') && term.name === name;

const isComponent = (part: Expression, { name }: Parameter, domain: Domain): part is Application =>
  part.kind === 'apply' && part.args.length === 1 && isFunction(domain, part.name, 1) && isNamed(part.args[0], name);

/** The functions through which a parameter is used; none if it is ever used itself, or changed. */
function componentsOf(parameter: Parameter, { body }: Procedure, domain: Domain): string[] {
  const statements = statementsIn(body);
  const parts = statements.flatMap(expressionsOf).flatMap(subexpressions);
  const components = parts.filter((part) => isComponent(part, parameter, domain));
  const isSet = statements.some((one) => one.kind === 'set' && isComponent(one.target, parameter, domain));
  const direct = parts.filter((part) => isNamed(part, parameter.name)).length > components.length;
  return direct || isSet || parameter.optional ? [] : [...new Set(components.map(({ name }) => name))];
}

function narrow({ program, remarks }: Revision, name: string, parameter: Parameter, domain: Domain): Revision {
  const procedure = program.declarations.find((one): one is Procedure => one.kind === 'procedure' && one.name === name);
  const components = procedure ? componentsOf(parameter, procedure, domain) : [];
  if (!procedure || components.length === 0) return { program, remarks };
  const place = procedure.parameters.indexOf(parameter);
  const nameOf = (component: string): string => `${parameter.name}_${component}`;
  const typeOf = (component: string): string => domain.relations.get(component)?.types.at(-1) ?? THING;
  const direct = (part: Expression): Expression =>
    isComponent(part, parameter, domain) ? { kind: 'name', name: nameOf(part.name), span: part.span } : part;
  const parameters = components.map((component) => ({
    ...parameter,
    name: nameOf(component),
    type: typeOf(component),
  }));
  const narrowed = {
    ...rewriteExpressions(procedure, (whole) => mapExpression(whole, direct)),
    parameters: procedure.parameters.toSpliced(place, 1, ...parameters),
  };
  const passed = (arg: Expression, i: number): Expression[] =>
    i === place
      ? components.map((name) => ({ kind: 'apply', name, at: arg.span, args: [arg], span: arg.span }))
      : [arg];
  const declarations = program.declarations.map((one) => (one === procedure ? narrowed : one));
  return {
    program: rewriteStatements({ declarations }, (one) => [
      one.kind === 'call' && one.name === name ? { ...one, args: one.args.flatMap(passed) } : one,
    ]),
    remarks: [
      ...remarks,
      { kind: 'parameter-narrowed', span: parameter.span, procedure: name, parameter: parameter.name, components },
    ],
  };
}

export const parameterNarrowed: Rule = {
  code: 'parameter-narrowed',
  review: ({ program, domain }) =>
    program.declarations
      .flatMap((one) =>
        one.kind === 'procedure' && one.onCall ? one.parameters.map((parameter) => ({ one, parameter })) : [],
      )
      .reduce<Revision>((so, { one, parameter }) => narrow(so, one.name, parameter, domain), { program, remarks: [] }),
};
