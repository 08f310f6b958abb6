// A machine as a Quint module, with `init`, `step` and an invariant `constraints`. docs/quint.md describes it.
import { basename, extname } from 'node:path';
import type { Bounds, Effect, Machine, Transition, Variable } from '../../machine/machine.js';
import { and } from '../../machine/terms.js';
import { inert } from '../../source/inert.js';
import { type QuotedText, quoter } from '../../source/quotation.js';
import { block } from './block.js';
import { invariantsOf, remarksOn } from './claims.js';
import { definitionsOf } from './definitions.js';
import { type ActionBody, EffectChain, type StatusFields } from './effects.js';
import { conjunctsOf } from './forced.js';
import { type Property, propertyOf } from './properties.js';
import { type Context, SCALE, Translator, tuple } from './terms.js';

const DIVISION = [
  '// Euclidean, and zero for a divisor of zero.',
  'pure def remainder(a: int, b: int): int = if (b == 0) 0 else { val m = if (b < 0) -b else b; (a % m + m) % m }',
  'pure def quotient(a: int, b: int): int = if (b == 0) 0 else (a - remainder(a, b)) / b',
].join('\n');

function typeOf(quint: Translator, { args, sort }: Variable): string {
  const key = tuple(args.map((arg) => quint.type(arg)));
  return args.length === 0 ? quint.type(sort) : sort === 'Bool' ? `Set[${key}]` : `${key} -> ${quint.type(sort)}`;
}

function blankOf(quint: Translator, { args, sort }: Variable): string {
  const { universe } = quint;
  const value = quint.value(universe.decode(universe.blank(sort), sort), sort);
  if (args.length === 0) return value;
  return sort === 'Bool'
    ? 'Set()'
    : `${quint.domain(
        args.map((arg) => universe.base(arg)),
        quint.context(),
      )}.mapBy(_ => ${value})`;
}

/** Each list of effects sees the state that the one before it left as the old one. */
function actionBody(
  quint: Translator,
  marks: StatusFields,
  context: Context,
  guards: readonly string[],
  phases: readonly (readonly Effect[])[],
): string[] {
  const top: ActionBody = { lines: [], conditions: [] };
  const own = { possible: false, violated: false, broken: false };
  let now = context.now;
  for (const [i, effects] of phases.entries()) {
    now = new EffectChain(quint, own, top, { ...context, now, old: now }).run(effects);
    if (!now.startsWith('{') || (i === phases.length - 1 && !own.possible)) continue;
    const named = context.names.fresh('s');
    top.lines.push(`val ${named} = ${now}`);
    now = named;
  }
  marks.possible ||= own.possible;
  marks.violated ||= own.violated;
  marks.broken ||= own.broken;
  const conditions = [...guards, ...top.conditions, ...(own.possible ? [`${now}.possible`] : []), `state' = ${now}`];
  return [
    ...top.lines,
    block(
      'all ',
      conditions.map((condition) => `${condition},`),
    ),
  ];
}

function actionOf(
  quint: Translator,
  marks: StatusFields,
  machine: Machine,
  { parameters, guard, effects }: Transition,
  name: string,
) {
  const context = quint.context('state');
  const { inner, codes } = quint.bind(parameters, context);
  const guards = conjunctsOf(guard).flatMap((part) =>
    part.kind === 'literal' && part.value ? [] : [quint.term(part, inner)],
  );
  const checks = machine.constraints.map(
    ({ predicate }): Effect => ({ kind: 'require', condition: predicate, message: '' }),
  );
  const body = actionBody(quint, marks, inner, guards, [[...effects, ...checks]]);
  const signature =
    codes.length > 0 ? `(${parameters.map(({ sort }, i) => `${codes[i]}: ${quint.type(sort)}`).join(', ')}): bool` : '';
  const choices = parameters.map(({ sort }, i) => `nondet ${codes[i]} = ${quint.range(sort, context)}.oneOf()`);
  return {
    definition: `action ${name}${signature} = ${body.length > 1 ? block('', body) : body[0]}`,
    call: codes.length > 0 ? block('', [...choices, `${name}(${codes.join(', ')})`]) : name,
  };
}

export function quintOf(
  machine: Machine,
  bounds: Bounds,
  telling: QuotedText,
  properties: readonly Property[] = [],
): string {
  const quint = new Translator(machine, bounds);
  const { universe, names } = quint;
  const marks: StatusFields = { possible: false, violated: false, broken: false };
  const quote = quoter(telling);
  const module = names.fresh(basename(telling.file, extname(telling.file)));
  const invariants = invariantsOf(quint, machine);
  const identifiers = machine.transitions.map(({ name }) => names.fresh(name));
  const temporal = [...properties.map((property) => propertyOf(quint, property)), ...remarksOn(quint, machine)];

  const actions = machine.transitions.map((transition, i) => {
    const { definition, call } = actionOf(quint, marks, machine, transition, identifiers[i] as string);
    const quotation = quote(transition.span);
    return {
      call,
      definition: quotation ? `/// Line ${quotation.line}: ${inert(quotation.words)}\n${definition}` : definition,
    };
  });
  const changes = machine.variables.filter(({ role }) => role === 'constant').map(({ name }) => name);
  const init = actionBody(
    quint,
    marks,
    quint.context('blank'),
    [],
    [[{ kind: 'such-that', changes, predicate: and(machine.axioms) }], machine.initial],
  );
  const fields = [
    ...machine.variables.map((one) => [quint.field(one.name), typeOf(quint, one), blankOf(quint, one)]),
    ...(marks.possible || machine.variables.length === 0 ? [['possible', 'bool', 'true']] : []),
    ...(marks.violated ? [['violated', 'bool', 'false']] : []),
    ...(marks.broken ? [['broken', 'Set[str]', 'Set()']] : []),
  ];
  const judged = [
    ...invariants.map(({ identifier, code }) => `val ${identifier} = ${code()}`),
    `val constraints = ${[...invariants.map(({ identifier }) => identifier), ...(marks.violated ? ['not(state.violated)'] : [])].join(' and ') || 'true'}`,
    `val finished = ${machine.finished ? quint.term(machine.finished, quint.context('state')) : 'false'}`,
  ];
  const definitions = definitionsOf(quint, machine.definitions);
  const ranges = [...quint.ranged].map((sort) => {
    const members = universe.values(sort).map((value) => quint.value(value, sort));
    return `pure val ${quint.rangeName(sort)}: Set[${quint.type(sort)}] = Set(${members.join(', ')})`;
  });
  const sections = [
    [...(quint.isScaled ? ['// A decimal is held in thousandths.', `pure val SCALE = ${SCALE}`] : []), ...ranges].join(
      '\n',
    ),
    quint.divides ? DIVISION : '',
    block(
      'type State = ',
      fields.map(([field, type]) => `${field}: ${type},`),
    ),
    'var state: State',
    block(
      'pure val blank: State = ',
      fields.map(([field, , blank]) => `${field}: ${blank},`),
    ),
    ...definitions,
    `action init = ${init.length > 1 ? block('', init) : init[0]}`,
    ...actions.map(({ definition }) => definition),
    actions.length > 0
      ? block(
          'action step = any ',
          actions.map(({ call }) => `${call},`),
        )
      : "action step = state' = state",
    judged.join('\n'),
    ...temporal,
  ];
  const heading = `// ${inert(basename(telling.file))}, exported by plainspec for scope ${bounds.scope} and integers ${bounds.integers.join('..')}.`;
  return `${heading}\n${block(`module ${module} `, [sections.filter(Boolean).join('\n\n')])}\n`;
}
