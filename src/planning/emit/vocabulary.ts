// Declares what a program uses: its types, objects, relations and verbs. What the world decides is declared as an input.

import { scaleOf } from '../../english/lexicon/opposites.js';
import { participle } from '../../english/participle.js';
import {
  type Application,
  type Declaration,
  type Expression,
  type Routine,
  type Statement,
  THING,
} from '../../language/tree.js';
import {
  expressionsOf,
  isRule,
  mapExpression,
  rewriteExpressions,
  statementsIn,
  subexpressions,
} from '../../language/walk.js';
import { groupBy } from '../../source/collections.js';
import { contains, type Span } from '../../source/span.js';
import { anything, applied, named, namesIn, not } from '../expressions.js';
import { PLAIN_PARAMETERS } from '../roles.js';
import type { Team } from '../setting/team-size.js';
import type { TextContext } from '../setting/text-context.js';

const NOWHERE: Span = { start: 0, end: 0 };
const PLAIN = { comments: [], span: NOWHERE } as const;

type Node = Declaration | Statement;

const nodesIn = (declarations: readonly Declaration[]): Node[] => [
  ...new Set<Node>([...declarations, ...statementsIn({ declarations })]),
];

function partsIn(node: Node): Expression[] {
  const parts: Expression[] = [];
  for (const whole of expressionsOf(node))
    for (const part of subexpressions(whole))
      if (part.kind === 'hole' && part.description) parts.push(...subexpressions(part.description));
      else parts.push(part);
  return parts;
}

const applicationsIn = (node: Node): Application[] => partsIn(node).filter((part) => part.kind === 'apply');

/** An unlisted verb marks its object as done. `re-` does its stem again, and `un-` and `de-` undo it. */
function routineFor(name: string, isKnown: (verb: string) => boolean): Routine {
  const [, prefix, stem = ''] = /^(re|un|de)_?(.{3,})$/.exec(name) ?? [];
  const done = applied(participle(stem), [named('object', NOWHERE)], NOWHERE);
  const plain: Routine = {
    ...PLAIN,
    kind: 'routine',
    name,
    parameters: PLAIN_PARAMETERS,
    words: [],
    creates: [],
    destroys: [],
    repeatable: prefix === 're',
  };
  if (!isKnown(stem)) return plain;
  return prefix === 're' ? { ...plain, ensures: done } : { ...plain, presumes: done, ensures: not(done) };
}

/** The applications that are numbers, as opposed to facts. */
function numbersIn(node: Node): Application[] {
  const isNumber = (one: Expression): boolean =>
    (one.kind === 'literal' && typeof one.value === 'number') ||
    (one.kind === 'apply' && one.name === 'amount' && one.args.length === 1) ||
    (one.kind === 'binary' && (one.operator === '+' || one.operator === '-'));
  const sides = partsIn(node).flatMap((part) =>
    part.kind === 'binary' && (isNumber(part.right) || /^[<>]/.test(part.operator)) ? [part.left, part.right] : [],
  );
  const given = node.kind === 'initially' ? applicationsIn(node).filter(({ args }) => args.some(isNumber)) : [];
  return [...sides, ...given, ...(node.kind === 'set' && isNumber(node.value) ? [node.target] : [])].filter(
    (one) => one.kind === 'apply',
  );
}

const membersOf = ({ name, size = 0 }: Team): string[] => Array.from({ length: size }, (_, i) => `${name}_${i + 1}`);

const keyOf = ({ name, args }: Application): string => `${name}/${args.length}`;

/** The facts that may change while the steps run: those that are waited for, watched, or tested on each round of a loop. */
function changingIn(declarations: readonly Declaration[], transient: readonly Span[]): Set<string> {
  const repeats = (one: Declaration): boolean =>
    one.kind === 'action' ||
    (one.kind === 'whenever' && one.reaction === true) ||
    nodesIn([one]).some(({ kind }) => kind === 'resume');
  const watched = nodesIn(declarations).flatMap((one): Node[] =>
    one.kind === 'repeat' ? [one, ...statementsIn(one.body)] : one.kind === 'await' ? [one] : [],
  );
  const all = nodesIn(declarations).flatMap(applicationsIn);
  const facts = [
    ...[...nodesIn(declarations.filter(repeats)), ...watched].flatMap(applicationsIn),
    ...all.filter(({ span }) => transient.some((one) => contains(one, span))),
  ];
  return new Set(facts.map(({ name }) => name));
}

export interface Vocabulary {
  readonly declarations: readonly Declaration[];
  /** The program's own declarations, in which a relation has another name if its own was taken. */
  readonly program: readonly Declaration[];
}

/** `transient` holds the spans of what the text says goes on for a time: "while the pump is running". */
export function vocabularyOf(
  own: readonly Declaration[],
  transient: readonly Span[],
  context: TextContext,
): Vocabulary {
  const { domain, discourse, enumerations, teams } = context;
  const nodes = nodesIn(own);
  const procedures = new Set(own.flatMap((one) => (one.kind === 'procedure' ? [one.name] : [])));
  const said = new Set(
    context.atoms.flatMap((atom) => (atom.kind === 'event' ? [atom.verb.replace(/\W+/g, '_')] : [])),
  );
  const called = new Set(nodes.flatMap((one) => (one.kind === 'call' ? [one.name] : [])));
  const ruled = own.flatMap((one) => (isRule(one) && one.kind !== 'unknown-rule' ? [one.event.name] : []));
  const awaited = nodes.flatMap((one) =>
    one.kind === 'await' || one.kind === 'whenever'
      ? subexpressions(one.pattern)
      : one.kind === 'duty' && one.trigger
        ? subexpressions(one.trigger)
        : [],
  );
  const awaitedFacts = awaited.filter((part) => part.kind === 'apply');
  const openFacts = new Set(
    awaitedFacts.flatMap(({ name, args }) => (args.length > 1 || args[0]?.kind === 'anything' ? [name] : [])),
  );
  const triggers = [...new Set(context.stepEvents.map(({ verb }) => verb))].filter((verb) =>
    openFacts.has(participle(verb)),
  );
  const saidAs = groupBy(said, (verb) => [participle(verb)]);
  const events = awaitedFacts.flatMap(({ name, args }) => (args.length > 1 ? (saidAs.get(name) ?? []) : []));
  const verbs = new Set([...called, ...ruled, ...triggers, ...events].filter((verb) => !procedures.has(verb)));
  const routines = [...verbs]
    .filter((verb) => !domain.verbs.has(verb) && !domain.procedures.has(verb))
    .map((verb) => routineFor(verb, (stem) => domain.verbs.has(stem) || verbs.has(stem)));

  const recorded = new Set([...called, ...triggers, ...events].map(participle));
  const awaitedParts = new Set(awaited);
  const isHappening = (use: Application): boolean =>
    awaitedParts.has(use) && domain.participles.has(use.name) && use.args.length > 1;
  const stated = new Set(
    own.flatMap((one) => (one.kind === 'relation' ? [one.name] : one.kind === 'derive' ? [one.head.name] : [])),
  );
  const listed = new Map(enumerations.all.map((one) => [one.relation, one]));
  const numbers = new Set(nodes.flatMap(numbersIn).map(({ name }) => name));
  const tests = nodes.filter(({ kind }) => kind !== 'expect' && kind !== 'call' && kind !== 'property');
  const tested = new Set(tests.flatMap(applicationsIn).map(({ name }) => name));
  const changing = changingIn(own, transient);
  const ensured = new Set(
    [...called]
      .flatMap((verb) => [domain.verbs.get(verb)?.ensures ?? []].flat())
      .flatMap(subexpressions)
      .flatMap((part) => (part.kind === 'apply' ? [part.name] : [])),
  );
  const asserted = new Set(
    nodes.flatMap((one) =>
      one.kind === 'assert' && one.pattern.kind === 'apply' && !scaleOf(one.pattern.name) ? [one.pattern.name] : [],
    ),
  );
  // A number that the text gives a value is its own, and not the world's.
  const given = nodes.flatMap((one) =>
    one.kind === 'set' &&
    one.value.kind === 'literal' &&
    one.target.kind === 'apply' &&
    own.some((owner) => owner.kind === 'procedure' && owner.body.includes(one))
      ? [one.target]
      : one.kind === 'initially'
        ? applicationsIn(one)
        : [],
  );
  const isGiven = (use: Application): boolean =>
    given.some(
      ({ name, args }) =>
        name === use.name && args.slice(0, 1).flatMap(namesIn).join() === use.args.slice(0, 1).flatMap(namesIn).join(),
    );
  const uses = nodes.flatMap(applicationsIn);
  const counters = new Set([...numbers].filter((name) => uses.every((use) => use.name !== name || isGiven(use))));
  const cleared = new Set(
    nodes.flatMap((one) => (one.kind === 'delete' ? applicationsIn(one).map(({ name }) => name) : [])),
  );
  const driven = new Set([
    ...ensured,
    ...nodes.flatMap((one) => (one.kind === 'initially' ? applicationsIn(one).map(({ name }) => name) : [])),
  ]);
  const isWatched = (name: string): boolean =>
    changing.has(name) &&
    !cleared.has(name) &&
    (!driven.has(name) || awaited.some((part) => part.kind === 'apply' && part.name === name));
  const inputOf = (name: string) =>
    tested.has(name) && !asserted.has(name) && !counters.has(name)
      ? { input: isWatched(name) ? ('changing' as const) : ('fixed' as const) }
      : {};

  const relations = new Map<string, Declaration>();
  const renamed = new Map<string, string>();
  const happenings = new Set(uses.filter(isHappening).map(({ name }) => name));
  for (const use of uses) {
    const { name, args } = use;
    const known = domain.relations.get(name);
    const isState = args.length === 1 && scaleOf(name) !== undefined;
    if (
      stated.has(name) ||
      listed.has(name) ||
      renamed.has(keyOf(use)) ||
      (!isState && !numbers.has(name) && (recorded.has(name) || happenings.has(name)))
    )
      continue;
    const isNumber = numbers.has(name) && (args.length === 1 || args[1]?.kind === 'literal');
    const types = isNumber ? [THING, 'Decimal'] : args.map(() => THING);
    const fits = known?.types.length === types.length && known.single === isNumber;
    const isKept = domain.participles.has(name) && !known && (!tested.has(name) || (ensured.has(name) && !isState));
    if (isKept || (fits && (args.length > 1 || !tested.has(name)))) continue;
    const clashes = (candidate: string): boolean =>
      ((other) => other?.kind === 'relation' && other.types.join() !== types.join())(relations.get(candidate)) ||
      (domain.relations.has(candidate) && !(candidate === name && fits));
    const free =
      [name, `${name}_${args.length > 1 ? 'of' : 'now'}`, `${name}_${args.length}`].find((one) => !clashes(one)) ??
      name;
    renamed.set(keyOf(use), free);
    relations.set(free, {
      ...PLAIN,
      kind: 'relation',
      name: free,
      types: fits ? known.types : types,
      single: isNumber,
      ...inputOf(name),
    });
  }

  const used = new Set(uses.map(({ name }) => name));
  const valued = enumerations.all.filter(
    ({ relation, type }) =>
      !domain.enumerations.has(type) &&
      (used.has(relation) || !enumerations.all.find((one) => one.relation === relation)?.changing),
  );
  const teamTypes = new Set(teams.all.map(({ type }) => type));
  const isTeamType = (type: string): boolean => discourse.ancestry(type).some((one) => teamTypes.has(one));
  const declarations: Declaration[] = [
    ...[...discourse.kinds]
      .filter(([name]) => !enumerations.all.some(({ type }) => type === name))
      .map(
        ([name, { parent, whole }]): Declaration => ({
          ...PLAIN,
          kind: 'type',
          names: [name],
          words: [],
          ...(parent !== THING && !enumerations.all.some(({ type }) => type === parent) && { parent }),
          ...(whole !== undefined && { whole }),
        }),
      ),
    ...valued.map(
      ({ type, values }): Declaration => ({
        ...PLAIN,
        kind: 'enumeration',
        name: type,
        values: [...new Set(values.values())],
      }),
    ),
    ...valued.map(
      ({ relation, type, changing: isSet }): Declaration => ({
        ...PLAIN,
        kind: 'relation',
        name: relation,
        types: [THING, type],
        single: true,
        ...(!(isSet && own.some((one) => one.kind === 'initially')) && inputOf(relation)),
      }),
    ),
    ...discourse.things
      .filter(
        ({ name }) =>
          !domain.objects.has(name) &&
          !teams.all.some((team) => membersOf(team).includes(name)) &&
          !valued.some(({ values }) => [...values.values()].includes(name)),
      )
      .map(
        ({ name, type }): Declaration => ({
          ...PLAIN,
          kind: 'object',
          names: [name],
          type: isTeamType(type) || enumerations.all.some((one) => one.type === type) ? THING : type,
        }),
      ),
    ...teams.all
      .filter(({ size }) => size)
      .map((team): Declaration => ({ ...PLAIN, kind: 'object', names: membersOf(team), type: team.type, only: true })),
    ...relations.values(),
    ...routines,
  ];
  // "If approved" has no subject. Where `approved` takes one, it becomes `approved(_)`.
  const needsThing = (name: string): boolean =>
    !relations.has(name) && (domain.participles.has(name) || recorded.has(name) || stated.has(name));
  const padded = (use: Application): Application =>
    use.args.length === 0 && needsThing(use.name) ? { ...use, args: [anything(use.span)] } : use;
  const rename = (whole: Expression): Expression =>
    mapExpression(whole, (part) =>
      part.kind === 'apply' ? padded({ ...part, name: renamed.get(keyOf(part)) ?? part.name }) : part,
    );
  return { declarations, program: own.map((one) => rewriteExpressions(one, rename)) };
}
