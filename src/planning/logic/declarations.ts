// What a sentence lays down: its rules, how things start, and its definitions.

import type { Atom, Frame, Mention } from '../../english/frames/frame.js';
import {
  mainAtoms,
  membersOf,
  mentionAs,
  mentionsOf,
  ownerOf,
  roleOf,
  subjectOf,
  subjectRole,
} from '../../english/frames/walk.js';
import { safeName } from '../../language/names.js';
import { type Declaration, type Expression, THING } from '../../language/tree.js';
import { conjuncts, subexpressions } from '../../language/walk.js';
import { isGeneric } from '../discourse/kinds.js';
import {
  anything,
  applied,
  binary,
  binding,
  junction,
  likeliest,
  literal,
  named,
  not,
  placemarker,
} from '../expressions.js';
import { separationOf } from '../people/separation.js';
import { assignRoles } from '../roles.js';
import { startOf } from '../setting/changes.js';
import { matchingSteps } from '../setting/step-events.js';
import type { TextContext } from '../setting/text-context.js';
import { limitOf } from '../sharing/turns.js';
import { type Claim, claimsIn, isAbsent, isActivity, isDenied, linked, means, participantsOf } from '../uses/claims.js';
import { conditionOf, restrictionOf, subordinateCondition } from './conditions.js';
import { eitherDuty } from './duties.js';
import { responseOf, ruleOf } from './rules.js';
import { isScaled, stateFact } from './states.js';
import { hasValue, quantityTerm, termOf } from './terms.js';

const base = ({ span }: Frame) => ({ comments: [], span }) as const;

/** "Both pumps" is each pump that the text names. */
function eachOf(mention: Mention, scene: TextContext): Expression[] {
  const thing = scene.discourse.thingOf(mention);
  const singles = mention.plural
    ? scene.discourse.things.filter(({ noun, plural }) => noun === thing?.noun && !plural)
    : [];
  const term = likeliest(termOf(mention, scene));
  return singles.length > 0
    ? singles.map(({ name }) => named(name, mention.span))
    : term.kind === 'group'
      ? [...term.members]
      : [term];
}

/** "…with the heater off and the valve closed" */
function statesLeft(atom: Atom, scene: TextContext): Expression[] {
  return membersOf(roleOf(atom, 'with')?.filler).flatMap((mention) =>
    mention.restrictions.flatMap(mainAtoms).flatMap((state) => {
      const fact = state.kind === 'comparison' ? undefined : state.text.toLowerCase();
      return fact === undefined
        ? [conditionOf(state, scene)]
        : eachOf(mention, scene)
            .map((term) => stateFact(fact, term, state.span, scene))
            .map((one) => (isAbsent(mention) ? not(one) : one));
    }),
  );
}

/** The same, where the state was taken for the end of a name: "with the *tank valve open*". */
function statesInNames(atom: Atom, scene: TextContext): Expression[] {
  return membersOf(roleOf(atom, 'with')?.filler).flatMap(({ word, modifiers, span }) => {
    const thing = scene.discourse.things.find(({ words }) => words === modifiers.map((one) => one.word).join(' '));
    return thing && isScaled(word) ? [stateFact(word, named(thing.name, span), span, scene)] : [];
  });
}

/** "…with two free seats", where something asks how many there are. */
const countsGiven = (atom: Atom, scene: TextContext): Expression[] =>
  membersOf(roleOf(atom, 'with')?.filler).flatMap((mention) => {
    const [[count], quantity] = [mention.count ?? [], scene.quantities.of(mention, undefined)];
    return count?.operator === '=' && quantity && scene.quantities.isTested(quantity)
      ? [binary('=', quantityTerm(quantity, atom.span, scene), literal(count, atom.span))]
      : [];
  });

function startFacts(atom: Atom, scene: TextContext): Expression[] {
  const change = scene.enumerations.changeIn(atom);
  const subject = termOf(change?.bearer ?? subjectRole(atom)?.filler, scene, atom.at);
  const values = (change?.to ?? []).flatMap((words) => scene.enumerations.valueNamed(words) ?? []);
  if (!means(atom, 'booting')) {
    const roles = atom.roles.filter(({ filler }) => !membersOf(filler).some(({ senses }) => senses.includes('outset')));
    const left = [...statesLeft(atom, scene), ...statesInNames(atom, scene)];
    const own = roles.filter(({ name }) => name !== 'with' || left.length === 0);
    return [...conjuncts(conditionOf({ ...atom, roles: own }, scene)), ...left];
  }
  const at = roleOf(atom, 'at')?.filler;
  const [amount] = at?.kind === 'measure' ? at.bounds : [];
  const quantity = amount && scene.quantities.of(mentionAs(atom, 'with') ?? subjectOf(atom), amount.unit);
  const named =
    atom.kind === 'event' && !change
      ? membersOf(roleOf(atom, 'as', 'in')?.filler ?? atom.result).map(({ word }) =>
          stateFact(word, subject, atom.span, scene),
        )
      : [];
  return [
    ...values.map((value) => hasValue(value, subject, atom.span, scene)),
    ...named,
    ...statesLeft(atom, scene),
    ...statesInNames(atom, scene),
    ...(quantity ? [binary('=', quantityTerm(quantity, atom.span, scene), literal(amount, atom.span))] : []),
    ...countsGiven(atom, scene),
  ];
}

/** `mode(pump) = idle` is stored as `mode(pump, idle)`. */
const asFact = (fact: Expression): Expression =>
  fact.kind === 'binary' && fact.operator === '=' && fact.left.kind === 'apply'
    ? { ...fact.left, args: [...fact.left.args, fact.right], span: fact.span }
    : fact;

function startDeclarations(claim: Claim, scene: TextContext): Declaration[] {
  const facts = startFacts(startOf(claim) ?? claim.atom, scene)
    .map(likeliest)
    .map(asFact);
  const isPlain = (fact: Expression): boolean =>
    (fact.kind === 'unary' ? fact.operand : fact).kind === 'apply' &&
    !subexpressions(fact).some(({ kind }) => kind === 'anything');
  const pattern = junction('and', facts.filter(isPlain));
  return pattern ? [{ kind: 'initially', ...base(claim.atom), pattern }] : [];
}

/** "A loan is risky if…", "A late loaf is defined as a loaf that…" */
function definitionOf(claim: Claim, scene: TextContext): Declaration[] {
  const { atom } = claim;
  const subject = subjectOf(atom);
  const [spelled] = membersOf(atom.kind === 'state' ? atom.value : roleOf(atom, 'as')?.filler).filter(
    (one) => !one.adjectival,
  );
  const deemed =
    atom.kind === 'event'
      ? (membersOf(atom.result ?? roleOf(atom, 'as')?.filler)[0]?.word ??
        mainAtoms(atom.content?.frame ?? atom).flatMap((one) => (one.kind === 'state' ? [one.predicate] : []))[0])
      : undefined;
  const word = spelled
    ? subject?.modifiers.map((one) => one.word).join(' ')
    : atom.kind === 'state'
      ? atom.predicate
      : deemed;
  const thing = scene.discourse.thingOf(spelled ?? subject);
  const condition = spelled
    ? restrictionOf(spelled, scene)
    : junction(
        'and',
        linked(claim, 'if', 'when', 'only-if').map((link) => subordinateCondition(link, scene)),
      );
  const name = safeName(word ?? '');
  const isTaken =
    scene.domain.relations.has(name) ||
    scene.domain.participles.has(name) ||
    stateFact(word ?? '', anything(atom.span), atom.span, scene).kind !== 'apply';
  if (
    !word ||
    !thing ||
    !condition ||
    isTaken ||
    subexpressions(condition).some((part) => part.kind === 'apply' && part.name === name)
  )
    return [];
  const self = named(thing.name, atom.span);
  return [
    {
      kind: 'derive',
      ...base(atom),
      head: applied(name, [self], atom.at),
      condition: binary('and', placemarker(thing.name, thing.type, atom.span), likeliest(condition)),
    },
  ];
}

/** What a verb leaves standing between two of its phrases, which a later step can undo: being assigned to, being inside. */
function lastingRelation(atom: Atom, holder: Mention, counted: Mention, scene: TextContext): Expression | undefined {
  const [whole, part] = [holder, counted].map((one) => likeliest(termOf(one, scene))) as [Expression, Expression];
  const thing = scene.discourse.thingOf(holder);
  // In "a berth holds two yachts" the subject is a container. It is a holder only if it is a person, or does some step.
  const isSomeone =
    thing &&
    (scene.discourse.ancestry(thing.type).includes('Person') ||
      scene.deeds.some(({ things: [actors] }) => actors?.some(({ noun }) => noun === thing.noun)));
  if (atom.kind !== 'event' || (means(atom, 'holding') && !atom.passive))
    return (isSomeone || holder.pronoun) && atom.kind === 'event'
      ? applied('holds', [whole, part], atom.at)
      : applied('inside', [part, whole], atom.at);
  const { verb, parameters, fillers: players } = assignRoles(atom, scene.domain);
  const termAs = (role: Expression): Expression | undefined => {
    const player = players[parameters.findIndex(({ name }) => role.kind === 'name' && name === role.name)];
    return player && likeliest(termOf(player, scene));
  };
  const ensured = scene.domain.verbs.get(verb)?.ensures;
  const link = (ensured ? conjuncts(ensured) : []).find(
    (one) => one.kind === 'apply' && one.args.length === 2 && one.args.every(termAs),
  );
  return link?.kind === 'apply'
    ? applied(
        link.name,
        link.args.flatMap((role) => termAs(role) ?? []),
        atom.at,
      )
    : undefined;
}

/** "A bay can hold only one trailer", "Every account has exactly one owner", "No one is assigned more than one order". */
function capacity({ atom, links }: Claim, scene: TextContext): Declaration[] | undefined {
  const mentions = [...participantsOf(atom), ...(atom.kind === 'state' ? membersOf(atom.value) : [])];
  const counted = mentions.find(({ count, partitive }) => count && !partitive);
  const holder = mentions.find((one) => one !== counted);
  const [bound] = counted?.count ?? [];
  const [whole, part] = [holder, counted].map((one) => scene.discourse.thingOf(one));
  // "Takes more than one deposit" counts a step, where "takes two cars" says what fits.
  const isDone =
    means(atom, 'obtaining') &&
    matchingSteps({ ...atom, roles: atom.roles.filter(({ name }) => name === 'object') }, scene.deeds, scene).length >
      0;
  const isStanding =
    atom.kind !== 'event' || (means(atom, 'holding', 'associating') && !isDone) || atom.marks.includes('at-once');
  if (!counted || !holder || !bound || !whole || !part || links.length > 0 || !isStanding || atom.times)
    return undefined;
  const most = bound.value - Number(isDenied(atom) ? bound.operator !== '>' : bound.operator === '<');
  if (
    most === 1 &&
    !atom.modal &&
    isGeneric(holder) &&
    means(atom, 'having', 'associating') &&
    !means(atom, 'containing')
  )
    return [
      { kind: 'relation', ...base(atom), name: safeName(part.noun), types: [whole.type, part.type], single: true },
    ];
  const link = lastingRelation(atom, holder, counted, scene);
  if (!link) return undefined;
  const [name] = subexpressions(likeliest(termOf(counted, scene))).flatMap((one) =>
    one.kind === 'name' ? [one.name] : [],
  );
  const count: Expression = {
    kind: 'count',
    pattern: binding(link, new Map([[name ?? '', part.type]])),
    span: atom.span,
  };
  const limit = binary('<=', count, literal({ value: most }, atom.span));
  const type = holder.pronoun ? THING : whole.type;
  return [
    {
      kind: 'constraint',
      ...base(atom),
      formula: isGeneric(holder) ? binary('implies', placemarker(whole.name, type, holder.span), limit) : limit,
    },
  ];
}

/** "The boss of a person must work for the same company": two things in one relation share a third. */
function sharedValueConstraint({ atom }: Claim, scene: TextContext): Declaration[] | undefined {
  const subject = subjectOf(atom);
  const owner = subject && ownerOf(subject);
  const role = atom.roles.find(({ filler }) =>
    membersOf(filler).some(({ modifiers }) => modifiers.some(({ senses }) => senses.includes('same'))),
  );
  const [one, other, third] = [owner, subject, mentionAs({ roles: role ? [role] : [] }, role?.name ?? '')].map(
    (mention) => scene.discourse.thingOf(mention),
  );
  if (!one || !other || !third || !role || !owner || !isGeneric(owner) || atom.kind !== 'event') return undefined;
  const { at } = atom;
  const joins = safeName(`${atom.verb}s ${role.senses.length > 0 ? role.name : ''}`);
  const premise = [
    applied(safeName(other.noun), [placemarker(one.name, THING, at), placemarker(other.noun, other.type, at)], at),
    applied(joins, [named(one.name, at), placemarker(third.name, third.type, at)], at),
    applied(joins, [named(other.noun, at), placemarker(`other_${third.name}`, third.type, at)], at),
  ];
  const formula = binary(
    'implies',
    junction('and', premise) as Expression,
    binary('=', named(third.name, at), named(`other_${third.name}`, at)),
  );
  return [
    { kind: 'relation', ...base(atom), name: safeName(other.noun), types: [THING, THING], single: true },
    { kind: 'constraint', ...base(atom), formula },
  ];
}

function declared(claim: Claim, scene: TextContext): Declaration[] {
  const use = scene.uses.get(claim.atom);
  if (use?.kind === 'rule') {
    const occupancy = scene.sharing.occupancies.find(({ rule }) => rule === claim.atom);
    if (occupancy && claim.links.length === 0) return [limitOf(occupancy)];
    // Each of a crowd does the step for a thing of their own, so it is the step that is counted.
    const isRace =
      scene.sharing.crowd !== undefined &&
      isActivity(claim.atom) &&
      matchingSteps({ ...claim.atom, roles: [] }, scene.deeds, scene).length > 0;
    const isCount = (use.form === 'limit' || use.form === 'prohibition') && !isRace;
    return (isCount ? capacity(claim, scene) : sharedValueConstraint(claim, scene)) ?? [ruleOf(use.form, claim, scene)];
  }
  if (use?.kind !== 'declaration') return [];
  return use.form === 'start'
    ? startDeclarations(claim, scene)
    : use.form === 'definition'
      ? definitionOf(claim, scene)
      : [];
}

/** "…a counter, which starts at 1" */
const startsInPassing = (frame: Frame, scene: TextContext): Declaration[] =>
  mainAtoms(frame)
    .flatMap(mentionsOf)
    .flatMap(({ sequels }) => sequels.flatMap((one) => claimsIn(one)))
    .filter((claim) => means(claim.atom, 'booting') && startOf(claim))
    .flatMap((claim) => startDeclarations(claim, scene));

const isEither = (frame: Frame): boolean => (frame.kind === 'link' ? isEither(frame.main) : frame.kind === 'or');

export function declarationsOf(frame: Frame, scene: TextContext): Declaration[] {
  const claims = claimsIn(frame);
  const first = claims[0] && scene.uses.get(claims[0].atom);
  if (first?.kind === 'rule' && first.form === 'separation') return [separationOf(frame, scene)];
  // "It must be answered or passed on within a day" asks for neither alone.
  if (first?.kind === 'rule' && first.form === 'duty' && isEither(frame))
    return eitherDuty(claims, scene) ?? [{ kind: 'unknown-rule', ...base(frame), text: frame.text }];
  if (first?.kind !== 'rule' || first.form !== 'response')
    return [...claims.flatMap((claim) => declared(claim, scene)), ...startsInPassing(frame, scene)];

  return responseOf(claims, isEither(frame), scene);
}
