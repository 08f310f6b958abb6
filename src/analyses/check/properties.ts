// The properties that `check` is to judge: those of the specification, and those of the command line.
import type { Model } from '../../english/syntax/model.js';
import { check } from '../../language/check.js';
import { printExpression } from '../../language/print-expression.js';
import type { Expression, Program } from '../../language/tree.js';
import { mapExpression } from '../../language/walk.js';
import { blaming, FileError } from '../../source/finding.js';
import type { Span } from '../../source/span.js';
import type { englishProperty } from '../../temporal/english/planned.js';
import { parseProperty } from '../../temporal/property.js';
import type { OpenSpec } from '../spec.js';

export interface Stated {
  readonly name: string;
  readonly formula: Expression;
  /** Where it stands in the specification. */
  readonly span?: Span;
  /** The text of one from the command line, which its formula's spans point into. */
  readonly text?: string;
  readonly isEnglish?: boolean;
}

/** What a property from the command line is called in an error. */
export const FLAG = '--property';

export function declaredProperties(spec: OpenSpec): Stated[] {
  const all = programsOf(spec).flatMap((program) =>
    program.declarations.flatMap((one): Stated[] => {
      if (one.kind !== 'property') return [];
      const place = program === spec.source?.program && { span: one.span, isEnglish: spec.compilation !== undefined };
      return [{ name: one.name ?? printExpression(one.formula), formula: one.formula, ...place }];
    }),
  );
  return [...new Map(all.map((one) => [one.name, one])).values()];
}

/** A bare name that is a step, and no variable, is true just after that step. */
export function actionsOf(spec: OpenSpec): Set<string> {
  const { transitions = [], variables = [], definitions = [], sorts = [] } = spec.machine ?? {};
  const relations = programsOf(spec).flatMap(({ declarations }) =>
    declarations.filter((one) => one.kind === 'relation'),
  );
  const taken = new Set([
    ...relations.filter(({ types, single }) => types.length <= Number(single)).map(({ name }) => name),
    ...[...variables.filter(({ args }) => args.length === 0), ...definitions].map(({ name }) => name),
    ...sorts.flatMap((sort) => (sort.kind === 'objects' ? sort.members : [])),
  ]);
  return new Set(transitions.map(({ name }) => name).filter((name) => !taken.has(name) && !name.includes(' ')));
}

/** The formula with `true` for each action, which leaves what it says of states. */
export const withoutActions = (formula: Expression, actions: ReadonlySet<string>): Expression =>
  mapExpression(formula, (one) =>
    one.kind === 'name' && actions.has(one.name) ? { kind: 'literal', value: true, span: one.span } : one,
  );

const programsOf = ({ source }: OpenSpec): Program[] =>
  source ? [...source.background, source.program, ...(source.facts ? [source.facts] : [])] : [];

/** The names that are true or false on their own. A notation with no machine says only whether it knows a name. */
function bareNames(spec: OpenSpec, text: string): Set<string> {
  const variables =
    spec.machine?.variables
      .filter(({ args, role }) => args.length === 0 && role !== 'control')
      .map(({ name }) => name) ?? [];
  const words = (text.match(/[\p{L}\p{N}_]+/gu) ?? []).flatMap((word) => [
    word,
    word.replace(/^./u, (first) => first.toUpperCase()),
  ]);
  return new Set([...actionsOf(spec), ...variables, ...words.filter((word) => spec.proposition?.(word))]);
}

/** The parser's code takes long to load, and only an English property needs it. */
export type ModelSource = () => Promise<{ loadModel(): Model }>;

export async function givenProperty(spec: OpenSpec, text: string, model: ModelSource): Promise<Stated> {
  const names = bareNames(spec, text);
  const written = blaming(FLAG, () => parseProperty(text, names));
  const formula =
    written ?? (await readEnglish(text, { programs: programsOf(spec), names }, (await model()).loadModel));
  const declaration = {
    kind: 'property',
    formula: withoutActions(formula, actionsOf(spec)),
    comments: [],
    span: formula.span,
  } as const;
  const [wrong] = spec.source ? check({ declarations: [declaration] }, programsOf(spec)) : [];
  if (wrong) throw new FileError(FLAG, { ...wrong, place: { text, span: wrong.span } });
  return { name: text, formula, text, isEnglish: !written };
}

async function readEnglish(...given: Parameters<typeof englishProperty>): Promise<Expression> {
  const planned = await import('../../temporal/english/planned.js');
  return blaming(FLAG, () => planned.englishProperty(...given));
}
