// A stated rule as a declaration. One that is not wholly understood is marked so, and is never widened or weakened.

import type { Atom, Event, Frame, Link, Measure, Mention, Stretch } from '../../english/frames/frame.js';
import {
  linksOf,
  mainAtoms,
  membersOf,
  mentionAs,
  mentionsIn,
  mentionsOf,
  roleOf,
  subjectOf,
  subjectRole,
} from '../../english/frames/walk.js';
import { participle } from '../../english/participle.js';
import type { Declaration, Expression, Invocation } from '../../language/tree.js';
import { participantsOf as argumentsOf, mapExpression, subexpressions } from '../../language/walk.js';
import { isGeneric } from '../discourse/kinds.js';
import {
  anything,
  applied,
  binary,
  binding,
  junction,
  likeliest,
  literal,
  namesIn,
  not,
  opaque,
  placemarker,
  prefixed,
} from '../expressions.js';
import { stretchOf } from '../paraphrase/rewrite.js';
import { isTime } from '../roles.js';
import { deedsNamedBy, performers } from '../setting/deeds.js';
import { originAmong } from '../setting/origins.js';
import type { Scene } from '../setting/scene.js';
import { withUnread } from '../statements.js';
import { type Claim, isAbsent, isDeed, linked, means, participantsOf } from '../uses/claims.js';
import type { RuleForm } from '../uses/rule-forms.js';
import { quantityOf } from './calls.js';
import { conditionOf, identity, restrictionOf, subordinateCondition } from './conditions.js';
import { eventNamed } from './events.js';
import { type RuleEvent, ruleEventOf } from './rule-events.js';

import { isScaled, stateFact } from './states.js';
import { termOf } from './terms.js';
import { elapsedIn, isMoment, triggerOf } from './triggers.js';

export type Stated = Extract<
  Declaration,
  { kind: 'prohibition' | 'duty' | 'unknown-rule' | 'constraint' | 'property' }
>;

/** "No invoice may be paid" as "an invoice is paid". */
function affirmed<A extends Atom>(atom: A): A {
  const present = (mention: Mention): Mention =>
    isAbsent(mention)
      ? {
          ...mention,
          determiner: 'indefinite',
          ...(mention.pronoun && { pronoun: mention.pronoun === 'nobody' ? 'anyone' : 'anything' }),
        }
      : mention;
  const roles = atom.roles.map((role) =>
    role.senses.length === 0 && role.filler.kind === 'mention' ? { ...role, filler: present(role.filler) } : role,
  );
  const { modal: _, ...plain } = atom;
  return {
    ...plain,
    roles,
    negated: false,
    deadline: undefined,
    times: undefined,
    marks: atom.marks.filter((mark) => mark !== 'never' && mark !== 'ever' && mark !== 'becoming'),
  } as unknown as A;
}

/** "Until 5 days have passed" counts from the step before. */
function timeCondition({ subordinate }: Link, { atom }: Claim, scene: Scene): Expression | undefined {
  const length = elapsedIn(subordinate);
  const [bound] = length?.bounds ?? [];
  const [since] =
    subordinate.kind === 'link' && subordinate.marker === 'since' ? [triggerOf(subordinate.subordinate, scene)] : [];
  const first = scene.deeds.find((deed) => !performers(atom, [deed], scene).length);
  const from =
    since ??
    (first &&
      applied(
        participle(first.verb),
        first.things.slice(0, 2).map(() => anything(subordinate.span)),
        subordinate.span,
      ));
  return bound && from?.kind === 'apply'
    ? { ...binary('>=', prefixed('elapsed', from), literal(bound, subordinate.span)), span: subordinate.span }
    : undefined;
}

/** That the subject is one of those that are excepted. "Empty containers" are containers anyway, so they must be empty. */
function exemption(subject: Mention | undefined, other: Mention, scene: Scene): Expression {
  const term = termOf(subject, scene);
  if (other.noun !== subject?.noun || scene.enumerations.valueOf(other)) return identity(term, other, scene);
  return (
    restrictionOf(other, scene) ??
    junction(
      'and',
      other.modifiers.map(({ word, span }) => stateFact(word, term, span, scene)),
    ) ??
    opaque(other)
  );
}

/** Under a link, when is the event forbidden? */
function forbiddenWhen(link: Link, claim: Claim, scene: Scene): Expression | undefined {
  const condition = (): Expression => timeCondition(link, claim, scene) ?? subordinateCondition(link, scene);
  switch (link.marker) {
    case 'if':
    case 'when':
    case 'whenever':
    case 'while':
    case 'where':
    case 'for':
      return condition();
    case 'after':
      return condition().kind === 'binary' && link.subordinate.kind === 'state'
        ? prefixed('ever', condition())
        : condition();
    case 'unless':
    case 'until':
    case 'before':
    case 'without':
    case 'only-if':
      return not(condition());
    case 'except': {
      const subject = subjectOf(claim.atom);
      const others = link.subordinate.kind === 'nominal' && subject ? membersOf(link.subordinate.filler) : [];
      return not(
        junction(
          'or',
          others.map((other) => exemption(subject, other, scene)),
        ) ?? condition(),
      );
    }
    case 'regardless':
    case 'reason':
    case 'since':
    case 'purpose':
    case 'goal':
      return undefined;
    default:
      return opaque(link.subordinate);
  }
}

const besidesRoles = ({ content, duration, delay, remarks, ...atom }: Atom): Stretch[] =>
  [
    content,
    duration,
    delay,
    'result' in atom ? atom.result : undefined,
    ...remarks.filter(({ kind }) => kind !== 'example'),
  ].filter((one) => one !== undefined);

/** What an atom says besides its roles, which a rule must not drop. Words that all of its steps have too narrow nothing. */
function leftOver(atom: Atom, scene: Scene): Expression[] {
  const steps = performers(atom, scene.deeds, scene).map(({ event }) => besidesRoles(event).map(({ text }) => text));
  const isShared = ({ text }: Stretch): boolean => steps.length > 0 && steps.every((words) => words.includes(text));
  return besidesRoles(atom)
    .filter((one) => !isShared(one))
    .map(opaque);
}

/** "Has been retried 3 times" is the fact that the event records, counted. */
const countOf = ({ name, args, at }: Invocation): Expression =>
  prefixed('times', applied(participle(name), args.length > 1 ? args.with(0, anything(at)) : args, at));

/** Binds each general name where it first stands. One that stands only once, for anyone at all, is `_`. */
function closed({ invocation, types }: RuleEvent, others: readonly (Expression | undefined)[]): Invocation {
  const used = others.flatMap((one) => (one ? namesIn(one) : []));
  const bind = (term: Expression): Expression => {
    const plain = likeliest(term);
    const type = plain.kind === 'name' ? types.get(plain.name) : undefined;
    if (plain.kind !== 'name' || !type) return plain;
    return type === 'Thing' && !used.includes(plain.name)
      ? anything(plain.span)
      : placemarker(plain.name, type, plain.span);
  };
  return {
    ...invocation,
    args: invocation.args.map(bind),
    extras: invocation.extras.map((extra) => ({ ...extra, value: bind(extra.value) })),
  };
}

const base = (span: Atom['span']) => ({ comments: [], span }) as const;

function prohibition(event: RuleEvent, conditions: readonly (Expression | undefined)[], { span }: Frame): Stated {
  const condition = junction('and', conditions);
  return {
    kind: 'prohibition',
    ...base(span),
    event: closed(event, [condition]),
    ...(condition && { condition: likeliest(condition) }),
  };
}

const narrowing = ({ restrictions }: RuleEvent): Expression[] => restrictions.map(({ condition }) => condition);

/** The most times that are allowed: three for "at most three" and for "never more than three". */
function allowed({ bounds: [bound] }: Pick<Measure, 'bounds'>, isForbidden: boolean): number {
  const strict = isForbidden ? bound?.operator !== '>' : bound?.operator === '<';
  return (bound?.value ?? 0) - Number(strict);
}

function counted(claim: Claim, atom: Event, isForbidden: boolean, scene: Scene): Stated | undefined {
  const several = participantsOf({
    ...atom,
    roles: atom.roles.filter(({ senses }) => !senses.includes('having')),
  }).find(
    ({ count, partitive }) =>
      count && !partitive && (isForbidden ? count[0]?.operator.startsWith('>') || (count[0]?.value ?? 0) > 1 : true),
  );
  const limit =
    atom.times ??
    (several?.count && { bounds: several.count }) ??
    (isForbidden && atom.marks.includes('again') && claim.links.length === 0
      ? { bounds: [{ operator: '>', value: 1 } as const] }
      : undefined);
  if (!limit) return undefined;
  const isAtOnce = atom.marks.includes('at-once') || atom.marks.includes('together');
  const roles = atom.times
    ? atom.roles
    : atom.roles.filter(({ filler, name }) => filler !== several || name === 'object');
  const event = ruleEventOf({ ...affirmed(atom), roles }, scene, true);
  const each =
    several && !atom.times
      ? event.invocation.args.map((arg) =>
          arg.span === several.span && scene.casts.of(several) ? anything(arg.span) : arg,
        )
      : event.invocation.args;
  const tally = countOf({ ...event.invocation, args: each });
  const number = literal({ value: allowed(limit, isForbidden) }, atom.span);
  const underWay: Expression = tally.kind === 'unary' ? prefixed('being', tally.operand) : tally;
  const reached = isAtOnce
    ? allowed(limit, isForbidden) === 1
      ? underWay
      : opaque(atom)
    : { ...binary('>=', tally, number), span: atom.span };
  return prohibition(
    event,
    [
      reached,
      ...narrowing(event),
      ...claim.links.map((link) => forbiddenWhen(link, claim, scene)),
      ...leftOver({ ...atom, remarks: atom.remarks.filter(({ kind }) => kind === 'stray') }, scene),
    ],
    atom,
  );
}

/** The general things of a constraint are those that it has no one thing of the steps for. */
function constraint(formula: Expression, { atom }: Claim, scene: Scene): Stated {
  const stepped = new Set(scene.deeds.flatMap(({ things }) => things.flat()));
  const general = mentionsIn(atom)
    .filter(isGeneric)
    .flatMap((one) => scene.discourse.thingOf(one) ?? [])
    .filter(
      (thing) =>
        !stepped.has(thing) &&
        !scene.enumerations.all.some(
          ({ bearer, values }) => bearer === thing || [...values.values()].includes(thing.name),
        ),
    );
  return {
    kind: 'constraint',
    ...base(atom.span),
    formula: binding(likeliest(formula), new Map(general.map(({ name, type }) => [name, type]))),
  };
}

/** "Must never run" and "must not become Closed" forbid a state. */
function forbidsState(atom: Atom, scene: Scene): boolean {
  if (!isDeed(atom) || scene.enumerations.changeIn(atom)) return true;
  const isState =
    atom.passive &&
    atom.roles.length === 1 &&
    isScaled(participle(atom.verb)) &&
    (atom.marks.includes('each') ||
      atom.marks.includes('together') ||
      (scene.enumerations.all.some(({ changing }) => changing) &&
        !scene.enumerations.valueNamed(participle(atom.verb))));
  return (
    isState ||
    (!roleOf(atom, 'object') &&
      (means(atom, 'operating') || atom.tense === 'progressive') &&
      !participantsOf(atom).some(({ count }) => count))
  );
}

function stateOf(atom: Atom, scene: Scene): Expression {
  const plain = affirmed(atom);
  const change = plain.kind === 'event' ? scene.enumerations.changeIn(plain) : undefined;
  const [bearer] = membersOf(change?.bearer);
  if (!change?.target || !bearer) return conditionOf(plain, scene);
  return conditionOf(
    {
      ...plain,
      kind: 'state',
      predicate: '',
      senses: [],
      value: change.target,
      roles: [{ ...bearer, name: 'subject', senses: [], filler: bearer }],
    },
    scene,
  );
}

/** "…not more than 25 minutes after it is sprayed", "…not within an hour of the dose": a test of the time since a step. */
function sinceOrigin(
  { atom, links }: Claim,
  scene: Scene,
): { link?: Link | undefined; condition: Expression } | undefined {
  const link = links.find(({ marker }) => marker === 'after');
  const from = atom.deadline?.from ?? link?.subordinate;
  const [bound] = atom.deadline
    ? [{ ...atom.deadline.limit, operator: '<' } as const]
    : ((atom.delay ?? atom.duration)?.bounds ?? []);
  const origin = from && bound && originOf(from, scene);
  if (origin?.kind !== 'apply' || !bound || bound.operator === '=') return undefined;
  const compared = {
    ...binary(bound.operator, prefixed('elapsed', origin), literal(bound, atom.span)),
    span: atom.span,
  };
  return {
    link: atom.deadline?.from ? undefined : link,
    condition: bound.operator.startsWith('<') ? binary('and', origin, compared) : compared,
  };
}

function forbidding(claim: Claim, scene: Scene): Stated {
  const { atom } = claim;
  const timed = sinceOrigin(claim, scene);
  if (timed && atom.kind === 'event') {
    const event = ruleEventOf(affirmed(atom), scene);
    const others = claim.links.filter((link) => link !== timed.link).map((link) => forbiddenWhen(link, claim, scene));
    return prohibition(event, [...narrowing(event), timed.condition, ...others], atom);
  }
  const conditions = claim.links.map((link) => forbiddenWhen(link, claim, scene));
  if (atom.kind !== 'event' || forbidsState(atom, scene))
    return constraint(not(junction('and', [stateOf(atom, scene), ...conditions]) ?? opaque(atom)), claim, scene);
  const event = ruleEventOf(affirmed(atom), scene);
  const late = atom.deadline && opaque(atom.deadline);
  return (
    counted(claim, atom, true, scene) ??
    prohibition(event, [...narrowing(event), ...conditions, ...leftOver(atom, scene), late], atom)
  );
}

/** "Only a vet may sedate it", "Only boxes under 8 °C may be shelved", "It may be sent only if it is signed". */
function restricting(claim: Claim, scene: Scene): Stated {
  const { atom } = claim;
  const needed = claim.links.filter(
    ({ marker }) =>
      marker === 'only-if' || (atom.marks.includes('only') && ['if', 'when', 'after', 'while'].includes(marker)),
  );
  const others = claim.links.filter((link) => !needed.includes(link)).map((link) => forbiddenWhen(link, claim, scene));
  const unmet = needed.map((link) => not(timeCondition(link, claim, scene) ?? subordinateCondition(link, scene)));
  if (atom.kind !== 'event' || forbidsState(atom, scene))
    return constraint(not(junction('and', [stateOf(atom, scene), ...unmet, ...others]) ?? opaque(atom)), claim, scene);
  const isByActor =
    needed.length === 0 && roleOf(atom, 'actor') !== undefined && (!atom.passive || !atom.marks.includes('sole'));
  const actor = isByActor ? roleOf(atom, 'actor') : undefined;
  const open = actor && membersOf(actor.filler).every((one) => one.restrictions.length + one.attachments.length === 0);
  const event = ruleEventOf({ ...affirmed(atom), roles: atom.roles.filter((role) => !open || role !== actor) }, scene);
  if (open) {
    const doer = placemarker('actor', 'Thing', actor.span);
    const kinds = membersOf(actor.filler).map((one) =>
      identity({ ...doer, kind: 'name' }, { ...one, determiner: 'indefinite' }, scene),
    );
    const whole = { ...event, invocation: { ...event.invocation, args: event.invocation.args.with(0, doer) } };
    return prohibition(
      whole,
      [not(junction('or', kinds) ?? opaque(actor)), ...narrowing(event), ...others, ...leftOver(atom, scene)],
      atom,
    );
  }
  const focus =
    needed.length > 0 ? [] : event.restrictions.filter(({ role }) => (isByActor ? role === 'actor' : role !== 'actor'));
  const met = junction(
    'and',
    focus.map(({ condition }) => condition),
  );
  const rest = event.restrictions.filter((one) => !focus.includes(one)).map(({ condition }) => condition);
  return prohibition(
    event,
    [...(needed.length > 0 ? unmet : [not(met ?? opaque(atom))]), ...rest, ...others, ...leftOver(atom, scene)],
    atom,
  );
}

/** The event that a link names, whether by a clause or by a noun. */
function eventUnder({ subordinate }: Link, topic: Mention | undefined, scene: Scene): Event | undefined {
  const [atom, second] = mainAtoms(subordinate);
  const [noun] =
    subordinate.kind === 'nominal'
      ? membersOf(subordinate.filler)
      : atom && means(atom, 'beginning') && !roleOf(atom, 'object')
        ? [subjectOf(atom)]
        : [];
  const told = deedsNamedBy(noun, scene.deeds, scene)[0]?.event;
  if (told)
    return {
      ...told,
      at: subordinate.span,
      roles: told.roles.filter(({ name }) => name === 'object'),
      marks: [],
      remarks: [],
      duration: undefined,
    };
  return noun && !atom
    ? eventNamed(noun, topic)
    : atom && isDeed(atom) && !second && subordinate.kind !== 'link'
      ? atom
      : undefined;
}

/** "It must be signed before it is sent" forbids sending what is not signed. */
function preceding(claim: Claim, scene: Scene): Stated | undefined {
  const { atom } = claim;
  const [link] = linked(claim, 'before');
  const later = link && eventUnder(link, mentionAs(atom, 'object') ?? subjectOf(atom), scene);
  if (!later) return undefined;
  const event = ruleEventOf(affirmed(later), scene);
  const general = participantsOf(atom).filter((one) => isGeneric(one) && !one.count);
  const inner = { ...scene, scoped: new Set(general) };
  const [needed] = means(atom, 'needing') ? membersOf(roleOf(atom, 'object')?.filler) : [];
  const done =
    needed && link
      ? subordinateCondition(
          { ...link, marker: 'without', main: later, subordinate: { ...needed, kind: 'nominal', filler: needed } },
          inner,
        )
      : conditionOf({ ...affirmed(atom), times: atom.times }, inner);
  const others = claim.links.filter((one) => one !== link).map((one) => forbiddenWhen(one, claim, scene));
  return prohibition(
    event,
    [
      ...general.map((one) => restrictionOf(one, scene)),
      ...narrowing(event),
      ...others,
      not(done),
      ...leftOver(later, scene),
    ],
    atom,
  );
}

/** What a deadline counts from, if the sentence does not say: the arrival of what the duty is about. */
function arrivalOf(atom: Atom, scene: Scene): Expression | undefined {
  const things = participantsOf(atom).map((one) => scene.discourse.thingOf(one)?.noun);
  const arrival = scene.deeds.find(
    ({ awaited, things: own }) => awaited && own.flat().some(({ noun }) => things.includes(noun)),
  );
  // "A customer" has a name only inside the demon that waits for her.
  const roles = arrival?.event.roles.filter(({ filler }) =>
    membersOf(filler).every((one) => !isGeneric(one) || things.includes(scene.discourse.thingOf(one)?.noun)),
  );
  return (
    arrival &&
    roles &&
    triggerOf({ ...arrival.event, roles, span: atom.at, at: arrival.event.at }, { ...scene, deeds: [] })
  );
}

/** What the first step waits for, where a noun names it: "On receipt of a call, …". */
function openingTrigger(scene: Scene): Expression | undefined {
  const links = scene.deeds[0]?.sentence.frames.parts.flatMap(({ frame }) => linksOf(frame)) ?? [];
  const link = links.find((one) => one.subordinate.kind === 'nominal' && isMoment(one));
  return link && triggerOf(link.subordinate, scene);
}

/** An event that no step tells of is what sets the steps going. */
function originOf(from: Frame, scene: Scene): Expression | undefined {
  const [first] = scene.deeds;
  const origin = originAmong(from, scene.deeds.toReversed(), scene) ?? (first?.awaited ? first : undefined);
  if (!origin) return from.kind === 'opaque' ? opaque(from) : openingTrigger(scene);
  return triggerOf(
    { ...origin.event, span: from.span, modal: undefined, deadline: undefined, duration: undefined, tense: 'present' },
    { ...scene, deeds: [] },
  );
}

export function duty(claim: Claim, atom: Event, scene: Scene): Stated {
  const event = ruleEventOf(affirmed(atom), scene);
  const timed = linked(claim, 'when', 'whenever', 'after', 'if');
  const stated = timed.map((link) =>
    link.marker === 'if' ? subordinateCondition(link, scene) : triggerOf(link.subordinate, scene),
  );
  const origin = atom.deadline?.from
    ? originOf(atom.deadline.from, scene)
    : timed.some(({ marker }) => marker !== 'if')
      ? undefined
      : (arrivalOf(atom, scene) ?? openingTrigger(scene));
  const others = claim.links.filter((link) => !timed.includes(link)).map((link) => forbiddenWhen(link, claim, scene));
  const trigger = junction('and', [origin, ...stated, ...narrowing(event), ...others, ...leftOver(atom, scene)]);
  const bound = new Map([...event.types].filter(([name]) => trigger && namesIn(trigger).includes(name)));
  const invocation = closed({ ...event, types: new Map([...event.types].filter(([name]) => !bound.has(name))) }, []);
  const within = atom.deadline && quantityOf(atom.deadline.limit);
  return {
    kind: 'duty',
    ...base(atom.span),
    force: atom.modal === 'should' ? 'should' : 'must',
    event: invocation,
    ...(trigger && { trigger: binding(likeliest(trigger), bound) }),
    ...(within && { within }),
  };
}

function response(claims: readonly Claim[], either: boolean, scene: Scene): Stated | undefined {
  const [claim] = claims;
  if (!claim) return undefined;
  const { atom } = claim;
  const subjects = participantsOf(atom).filter(
    (one) => isGeneric(one) && (one === subjectOf(atom) || one.determiner === 'each' || one.determiner === 'all'),
  );
  const inner = { ...scene, scoped: new Set(subjects) };
  const owed = junction(
    either ? 'or' : 'and',
    claims.map((one) => recordedFact(affirmed(one.atom), inner)),
  );
  const goal = prefixed(
    'eventually',
    junction('or', [owed, ...linked(claim, 'unless').map((link) => subordinateCondition(link, scene))]) ?? opaque(atom),
  );
  const triggers = linked(claim, 'if', 'when', 'whenever', 'after');
  const stated = junction('and', [
    ...subjects.map((one) => restrictionOf(one, scene)),
    ...triggers.map((link) => conditionOf(link.subordinate, scene)),
  ]);
  const trigger = stated ?? arrivalOf(atom, scene);
  const universal = [
    ...triggers.flatMap(({ subordinate }) => mentionsIn(subordinate)).filter(isGeneric),
    ...subjects,
  ].flatMap((one) => scene.discourse.thingOf(one) ?? []);
  const some = mentionsIn(atom)
    .filter(isGeneric)
    .flatMap((one) => scene.discourse.thingOf(one) ?? [])
    .filter((thing) => !universal.includes(thing));
  const whole = likeliest(trigger ? prefixed('always', binary('implies', trigger, goal)) : goal);
  const formula = mapExpression(whole, (part) =>
    part.kind === 'name' && some.some(({ name }) => name === part.name) ? anything(part.span) : part,
  );
  return {
    kind: 'property',
    ...base(atom.span),
    formula: binding(formula, new Map(universal.map(({ name, type }) => [name, type]))),
  };
}

const recordedFact = (atom: Atom, scene: Scene): Expression => conditionOf(atom, { ...scene, literal: true });

function invariant(claim: Claim, scene: Scene): Stated {
  const { atom } = claim;
  const [kept] = atom.kind === 'event' && means(atom, 'keeping') ? membersOf(atom.result) : [];
  const object = roleOf(atom, 'object');
  const said: Atom =
    kept && object
      ? { ...affirmed(atom), kind: 'state', predicate: kept.word, senses: [], roles: [{ ...object, name: 'subject' }] }
      : affirmed(atom);
  const general = participantsOf(said).filter((one) => one === subjectOf(said) && isGeneric(one));
  const state = conditionOf(said, { ...scene, scoped: new Set(general) });
  const premise = junction('and', [
    ...general.map((one) => restrictionOf(one, scene)),
    ...claim.links.map((link) => forbiddenWhen(link, claim, scene)),
  ]);
  // "This must be the current release" asks about the world, where two names can mean one thing.
  if (
    subexpressions(state).some((part) => part.kind === 'binary' && part.operator === '=' && part.left.kind !== 'apply')
  )
    return { kind: 'unknown-rule', ...base(atom.span), text: atom.text };
  return constraint(premise ? binary('implies', premise, state) : state, claim, scene);
}

/** "It must be in the fridge within an hour" is a duty to do the step that puts it there. */
function asPlacing({ atom }: Claim, { deeds, discourse }: Scene): Event | undefined {
  const [thing, place] =
    atom.kind === 'state' && atom.deadline
      ? [subjectOf(atom), membersOf(atom.value)[0]].map((one) => discourse.thingOf(one))
      : [];
  const placing = deeds.find(
    ({ event, awaited }) =>
      !awaited && thing && place && mentionsOf(event).some((one) => discourse.thingOf(one)?.noun === place.noun),
  );
  const subject = subjectRole(atom);
  const roles = placing?.event.roles.filter(({ name }) => name !== 'actor' && name !== 'object') ?? [];
  return (
    placing &&
    subject && {
      ...placing.event,
      ...stretchOf(atom),
      at: atom.at,
      passive: true,
      modal: atom.modal,
      deadline: atom.deadline,
      duration: undefined,
      remarks: [],
      roles: [{ ...subject, name: 'object' }, ...roles],
    }
  );
}

function statedRule(form: RuleForm, claim: Claim, scene: Scene): Stated | undefined {
  const { atom } = claim;
  const placing = form === 'invariant' ? asPlacing(claim, scene) : undefined;
  if (placing) return duty(claim, placing, scene);
  switch (form) {
    case 'prohibition':
      return forbidding(claim, scene);
    case 'restriction':
      return restricting(claim, scene);
    case 'limit':
      return atom.kind === 'event' ? counted(claim, atom, false, scene) : undefined;
    case 'precedence':
      return preceding(claim, scene);
    case 'duty':
      return atom.kind === 'event' ? duty(claim, atom, scene) : undefined;
    case 'invariant':
      return invariant(claim, scene);
    case 'response':
      return response([claim], false, scene);
    case 'separation':
    case 'occupancy':
      return undefined;
  }
}

const expressionsIn = (rule: Stated): Expression[] => {
  if (rule.kind === 'unknown-rule') return [];
  if ('formula' in rule) return [rule.formula];
  return [
    ...argumentsOf(rule.event),
    ...[rule.kind === 'duty' ? rule.trigger : rule.condition].filter((one) => one !== undefined),
  ];
};

/** Whatever in a rule is opaque was not read. */
const withOpaque = (rule: Stated): Stated =>
  withUnread(
    rule,
    expressionsIn(rule)
      .flatMap(subexpressions)
      .flatMap((part) => (part.kind === 'opaque' ? [part.text] : [])),
  );

/** Words that compare who does one step with who does another, which no rule here can say: "their own claim". */
function comparing({ atom, links }: Claim, form: RuleForm, scene: Scene): string[] {
  const mentions = [atom, ...links.map(({ subordinate }) => subordinate)].flatMap(mentionsIn);
  const compares = (one: Mention): boolean =>
    one.modifiers.some(
      ({ senses }) =>
        senses.includes('own') ||
        (senses.includes('different') && !scene.casts.of(one)) ||
        (senses.includes('same') && form !== 'limit' && !atom.times && !isTime(one, scene.domain)),
    ) ||
    ((one.pronoun === 'he' || one.pronoun === 'she' || one.pronoun === 'self') &&
      participantsOf(atom).some(isAbsent)) ||
    (one.pronoun === 'anyone' && one.attachments.some(({ name }) => name === 'except')) ||
    (one.senses.includes('anyone') && one.restrictions.length > 0);
  return mentions.filter(compares).map(({ text }) => text);
}

export function ruleOf(form: RuleForm, claim: Claim, scene: Scene): Stated {
  const rule = statedRule(form, claim, scene) ?? {
    kind: 'unknown-rule',
    ...base(claim.atom.span),
    text: claim.atom.text,
  };
  const late = rule.kind === 'constraint' && claim.atom.deadline ? [claim.atom.deadline.text] : [];
  // "Must not both do A and do B" forbids neither alone.
  const joint = claim.atom.marks.includes('jointly') ? [claim.atom.text] : [];
  return withUnread(withOpaque(rule), [...comparing(claim, form, scene), ...late, ...joint]);
}

/** "Is eventually shipped or cancelled" is one rule. */
export const responseOf = (claims: readonly Claim[], either: boolean, scene: Scene): Stated[] =>
  [response(claims, either, scene) ?? []].flat().map(withOpaque);
