// A claim that is worded as a rule, as its declaration. Whatever of it could not be read is marked as unread.

import type { Atom, Mention, Role } from '../../english/frames/frame.js';
import { membersOf, mentionAs, mentionsIn, mentionsOf, roleOf, subjectOf } from '../../english/frames/walk.js';
import { wordsOf } from '../../english/layout/sentences.js';
import type { Expression } from '../../language/tree.js';
import { participantsOf as argumentsOf, mapExpression, subexpressions } from '../../language/walk.js';
import { memoised } from '../../source/memo.js';
import { contains } from '../../source/span.js';
import { isGeneric } from '../discourse/kinds.js';
import { anything, binary, bindFirstMentions, junction, likeliest, opaque, prefixed } from '../expressions.js';
import { hasQuality } from '../people/separation-wording.js';
import { isTime } from '../roles.js';
import type { TextContext } from '../setting/text-context.js';
import { withUnread } from '../statements.js';
import { type Claim, isAbsent, isActivity, linked, means, participantsOf } from '../uses/claims.js';
import type { RuleForm } from '../uses/rule-forms.js';
import { conditionOf, restrictionOf, subordinateCondition } from './conditions.js';
import { countLimitOf } from './count-limits.js';
import { arrivalOf, asPlacing, dutyOfClaim } from './duties.js';
import { banOf, precedenceRuleOf, restrictionRuleOf } from './prohibitions.js';
import { constraint, declarationAt, forbiddenWhen, type RuleDeclaration, withoutForce } from './rule-parts.js';

function response(claims: readonly Claim[], either: boolean, context: TextContext): RuleDeclaration | undefined {
  const [claim] = claims;
  if (!claim) return undefined;
  const { atom } = claim;
  const subjects = participantsOf(atom).filter(
    (one) => isGeneric(one) && (one === subjectOf(atom) || one.determiner === 'each' || one.determiner === 'all'),
  );
  const inner = { ...context, scoped: new Set(subjects) };
  const owed = junction(
    either ? 'or' : 'and',
    claims.map((one) => recordedFact(withoutForce(one.atom), inner)),
  );
  const goal = prefixed(
    'eventually',
    junction('or', [owed, ...linked(claim, 'unless').map((link) => subordinateCondition(link, context))]) ??
      opaque(atom),
  );
  const triggers = linked(claim, 'if', 'when', 'whenever', 'after');
  const stated = junction('and', [
    ...subjects.map((one) => restrictionOf(one, context)),
    ...triggers.map((link) => conditionOf(link.subordinate, context)),
  ]);
  const trigger = stated ?? arrivalOf(atom, context);
  const universal = [
    ...triggers.flatMap(({ subordinate }) => mentionsIn(subordinate)).filter(isGeneric),
    ...subjects,
  ].flatMap((one) => context.discourse.thingOf(one) ?? []);
  const some = mentionsIn(atom)
    .filter(isGeneric)
    .flatMap((one) => context.discourse.thingOf(one) ?? [])
    .filter((thing) => !universal.includes(thing));
  const whole = likeliest(trigger ? prefixed('always', binary('implies', trigger, goal)) : goal);
  const formula = mapExpression(whole, (part) =>
    part.kind === 'name' && some.some(({ name }) => name === part.name) ? anything(part.span) : part,
  );
  return {
    kind: 'property',
    ...declarationAt(atom.span),
    formula: bindFirstMentions(formula, new Map(universal.map(({ name, type }) => [name, type]))),
  };
}

const recordedFact = (atom: Atom, context: TextContext): Expression => conditionOf(atom, { ...context, literal: true });

function invariant(claim: Claim, context: TextContext): RuleDeclaration {
  const { atom } = claim;
  const [kept] = atom.kind === 'event' && means(atom, 'keeping') ? membersOf(atom.result) : [];
  const object = roleOf(atom, 'object');
  const said: Atom =
    kept && object
      ? {
          ...withoutForce(atom),
          kind: 'state',
          predicate: kept.word,
          senses: [],
          roles: [{ ...object, name: 'subject' }, ...atom.roles.filter(({ senses }) => senses.length > 0)],
        }
      : withoutForce(atom);
  const general = participantsOf(said).filter((one) => one === subjectOf(said) && isGeneric(one));
  const state = conditionOf(said, { ...context, scoped: new Set(general) });
  const premise = junction('and', [
    ...general.map((one) => restrictionOf(one, context)),
    ...claim.links.map((link) => forbiddenWhen(link, claim, context)),
  ]);
  // "This must be the current release" asks about the world, where two names can mean one thing.
  if (
    said.kind === 'state' &&
    !said.predicate &&
    membersOf(said.value).some((one) => !isGeneric(one) && !context.enumerations.valueOf(one))
  )
    return { kind: 'unknown-rule', ...declarationAt(atom.span), text: atom.text };
  return constraint(premise ? binary('implies', premise, state) : state, claim, context);
}

function statedRule(form: RuleForm, claim: Claim, context: TextContext): RuleDeclaration | undefined {
  const { atom } = claim;
  const placing = form === 'invariant' ? asPlacing(claim, context) : undefined;
  if (placing) return dutyOfClaim(claim, placing, context);
  switch (form) {
    case 'prohibition':
      return banOf(claim, context);
    case 'restriction':
      return restrictionRuleOf(claim, context);
    case 'limit':
      return atom.kind === 'event' ? countLimitOf(claim, atom, false, context) : undefined;
    case 'precedence':
      return precedenceRuleOf(claim, context);
    case 'duty':
      return atom.kind === 'event' ? dutyOfClaim(claim, atom, context) : undefined;
    case 'invariant':
      return invariant(claim, context);
    case 'response':
      return response([claim], false, context);
    case 'separation':
    case 'occupancy':
      return undefined;
  }
}

const expressionsIn = (rule: RuleDeclaration): Expression[] => {
  if (rule.kind === 'unknown-rule') return [];
  if ('formula' in rule) return [rule.formula];
  return [
    ...argumentsOf(rule.event),
    ...[rule.kind === 'duty' ? rule.trigger : rule.condition].filter((one) => one !== undefined),
  ];
};

/** Whatever in a rule is opaque was not read. */
const withOpaque = (rule: RuleDeclaration, idle: readonly string[] = []): RuleDeclaration =>
  withUnread(
    rule,
    expressionsIn(rule)
      .flatMap(subexpressions)
      .flatMap((part) => (part.kind === 'opaque' && !idle.includes(part.text) ? [part.text] : [])),
  );

/** The atoms that are neither steps, rules nor commentary, with their words in lower case. */
const wordsOfTests = memoised((uses: TextContext['uses']) =>
  memoised((atoms: readonly Atom[]) =>
    atoms
      .filter((one) => !uses.has(one))
      .map((one) => ({
        at: one.at,
        words: [...mentionsOf(one).map(({ word }) => word), one.text].join(' ').toLowerCase(),
      })),
  ),
);

/**
 * "A call *from a help point*" narrows its rule by something that no step asks about or tells apart. It is tried as true and
 * as false, so the verdict is right whatever it means.
 */
function untestedPhrases({ atom }: Claim, { atoms, uses, stepEvents }: TextContext): string[] {
  const phrases = [...atom.roles, ...mentionsOf(atom).flatMap(({ attachments }) => attachments)].filter(
    ({ senses, filler }) =>
      senses.length > 0 &&
      !filler.logical &&
      filler.kind === 'mention' &&
      !filler.pronoun &&
      filler.restrictions.length === 0,
  );
  const isTested = (noun: string): boolean =>
    wordsOfTests(uses)(atoms).some(({ at, words }) => words.includes(noun) && !contains(atom.span, at));
  const isToldApart = ({ name, text }: Role): boolean =>
    stepEvents.some(
      ({ event }) =>
        atom.kind === 'event' &&
        event.verb.split(' ')[0] === atom.verb.split(' ')[0] &&
        event.roles.some((role) => role.name === name && role.text !== text),
    );
  return phrases
    .filter(
      (role) =>
        !isToldApart(role) &&
        membersOf(role.filler).every((one) => ![one.noun, ...one.modifiers.map(({ word }) => word)].some(isTested)),
    )
    .map(({ text }) => text);
}

/** Words that compare who does one step with who does another, which no rule here can say: "their own claim". */
function wordsComparingDoers({ atom, links }: Claim, form: RuleForm, context: TextContext): string[] {
  const mentions = [atom, ...links.map(({ subordinate }) => subordinate)].flatMap(mentionsIn);
  const compares = (one: Mention): boolean =>
    one.modifiers.some(
      ({ senses }) =>
        senses.includes('own') ||
        (senses.includes('different') && !context.teams.of(one)) ||
        (senses.includes('same') &&
          form !== 'limit' &&
          !atom.times &&
          !(mentionAs(atom, 'object')?.count && isActivity(atom) && one !== mentionAs(atom, 'actor')) &&
          !isTime(one, context.domain)),
    ) ||
    ((one.pronoun === 'he' || one.pronoun === 'she' || one.pronoun === 'self') &&
      participantsOf(atom).some(isAbsent)) ||
    (one.determiner === 'any' && hasQuality(one, 'other')) ||
    (one.pronoun === 'anyone' && one.attachments.some(({ name }) => name === 'except')) ||
    (one.senses.includes('anyone') && one.restrictions.length > 0);
  return mentions.filter(compares).map(({ text }) => text);
}

export function ruleOf(form: RuleForm, claim: Claim, context: TextContext): RuleDeclaration {
  const rule = statedRule(form, claim, context) ?? {
    kind: 'unknown-rule',
    ...declarationAt(claim.atom.span),
    text: claim.atom.text,
  };
  const late = rule.kind === 'constraint' && claim.atom.deadline ? [claim.atom.deadline.text] : [];
  // "Must not both do A and do B" forbids neither alone.
  const joint = claim.atom.marks.includes('jointly') ? [claim.atom.text] : [];
  // "Do not run it yet" holds for a time that the text does not end.
  const passing =
    claim.links.length === 0
      ? wordsOf(claim.atom.text)
          .filter(({ lower }) => lower === 'yet')
          .map(({ lower }) => lower)
      : [];
  return withUnread(withOpaque(rule, form === 'restriction' ? [] : untestedPhrases(claim, context)), [
    ...wordsComparingDoers(claim, form, context),
    ...late,
    ...joint,
    ...passing,
  ]);
}

/** "Is eventually shipped or cancelled" is one rule. */
export const responseOf = (claims: readonly Claim[], either: boolean, context: TextContext): RuleDeclaration[] =>
  [response(claims, either, context) ?? []].flat().map((rule) => withOpaque(rule));
