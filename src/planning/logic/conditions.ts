// A frame as a condition: "if it is torn", "unless the controller has approved it". `facts.ts` gives each atom's plain
// fact, and this adds its denial, its quantifiers and what narrows its phrases.

import type { Atom, Frame, Link, Mention, RoleFiller } from '../../english/frames/frame.js';
import { framesIn, isAtom, mainAtoms, membersOf, mentionAs, roleOf, subjectOf } from '../../english/frames/walk.js';
import type { Expression } from '../../language/tree.js';
import { contains, cover, type Span } from '../../source/span.js';
import { isGeneric } from '../discourse/kinds.js';
import { binary, junction, not, opaque, withSpan } from '../expressions.js';
import { isAfterwards } from '../setting/step-events.js';
import { isQuantified, type Team } from '../setting/team-size.js';
import type { TextContext } from '../setting/text-context.js';
import { isAbsent, isDenied, isStative, means, participantsOf } from '../uses/claims.js';
import { performedFact } from './events.js';
import { factOf } from './facts.js';
import { isMerelyCalledSo, nounFact } from './noun-facts.js';
import { isHeadcount } from './possessions.js';
import { expandCoordination, quantified, withQuantifier } from './quantifiers.js';
import { exceptionTest, modifierFacts, testedPreposition } from './restrictions.js';
import { comparedWithBounds, hasValue, kindNamedBy, quantityTerm, termOf } from './terms.js';

/** "If it does not" and "if they are" stand for the test before. */
function elidedTest(atom: Atom, context: TextContext): Atom | undefined {
  const isBare = (one: Atom): boolean =>
    one.roles.length === 1 &&
    (subjectOf(one)?.pronoun !== undefined || one.kind === 'event') &&
    !one.content &&
    !one.delay &&
    (one.kind === 'event'
      ? means(one, 'persisting') && means(one, 'light') && !one.passive
      : one.kind === 'state' && one.predicate === '' && !one.value);
  const tests = isBare(atom)
    ? context.atoms.filter(
        (one) =>
          !context.uses.has(one) &&
          one.span.end <= atom.span.start &&
          !framesIn(one).includes(atom) &&
          !isBare(one) &&
          !subjectOf(one)?.antecedent,
      )
    : [];
  return tests.toSorted((a, b) => a.at.start - b.at.start).at(-1);
}

/** What narrows a phrase: "a *cancelled* order", "an invoice *over $5,000*", "a guest *with a dog*". */
export function restrictionOf(mention: Mention, context: TextContext): Expression | undefined {
  const term = termOf(mention, context);
  const whole = (span: Span): Span => cover(mention.at, span);
  const kind = kindNamedBy(mention, context);
  const attached = mention.attachments.map(({ name, senses, filler, span }) => {
    if (name === 'except')
      return withSpan(
        not(
          junction(
            'or',
            membersOf(filler).map((other) => exceptionTest(mention, other, context)),
          ) ?? opaque(filler),
        ),
        whole(span),
      );
    if (!senses.includes('having') && !senses.includes('lacking'))
      return testedPreposition(mention, name, filler, context);
    const had = nominalFact(filler, context, mention);
    return withSpan(senses.includes('lacking') ? not(had) : had, whole(span));
  });
  const relatives = mention.restrictions
    .filter((one) => !isAfterwards(one) || (context.hasRules && mention.plural && isGeneric(mention)))
    .map((one) => withSpan(conditionOf(one, context), whole(one.span)));
  return junction('and', [
    kind && hasValue(kind, term, mention.span, context),
    modifierFacts(mention, term, context),
    ...attached,
    ...relatives,
  ]);
}

/** "When the button is pressed *in Idle mode*" has its guard among its roles. */
export function withoutMode(trigger: Frame, context: TextContext): { first?: Frame; mode?: Expression } {
  const role = isAtom(trigger) ? roleOf(trigger, 'in') : undefined;
  const values = membersOf(role?.filler).map((one) => context.enumerations.valueOf(one));
  if (!isAtom(trigger) || !role || !values.some((value) => value?.enumeration.changing)) return { first: trigger };
  return {
    first: { ...trigger, roles: trigger.roles.filter((one) => one !== role) },
    mode: nominalFact(role.filler, context),
  };
}

/** "If the *signed* proof comes back" asks whether it is signed, too. */
const isDescribed = (mention: Mention, { discourse }: TextContext): boolean =>
  discourse.meaningOf(mention).states?.some(({ kind }) => kind === 'participle') === true;

/** "If we already have two bookings" asks how many there are, and not whether there are any. */
function countHeld(atom: Atom, context: TextContext): Expression | undefined {
  const isThere = atom.kind === 'state' && atom.predicate === '' && !atom.value;
  const held = isThere ? subjectOf(atom) : means(atom, 'having') ? mentionAs(atom, 'object') : undefined;
  const isPlain = held?.plural && held.determiner === 'indefinite' && !held.partitive && held.restrictions.length === 0;
  if (!isPlain || !held.count || context.teams.of(held) || isHeadcount(held, context) || context.uses.has(atom))
    return undefined;
  const number = context.quantities.of(held, undefined);
  const bounds = held.count.map((bound) =>
    bound.operator === '=' && !bound.stressed ? { ...bound, operator: '>=' as const } : bound,
  );
  return number && comparedWithBounds(quantityTerm(number, atom.span, context), { bounds }, atom.span);
}

/** "Is found to be split", "turns out to be split". One who "decides to go" has not gone. */
const isSaidOfSubject = (atom: Atom): boolean =>
  atom.kind === 'event' &&
  (atom.passive || atom.verb.includes(' ')) &&
  mainAtoms(atom.content?.frame ?? atom).every((one) => one.kind !== 'event' || one.passive || isStative(one));

function atomCondition(atom: Atom, context: TextContext): Expression {
  const elided = elidedTest(atom, context);
  if (elided) {
    // The words of an unread test keep their own denial, so it is turned round from outside.
    const asked = atomCondition(elided, context);
    const flipped = asked.kind === 'opaque' ? not(asked) : atomCondition({ ...elided, negated: atom.negated }, context);
    return withSpan(elided.negated === atom.negated ? asked : flipped, atom.span);
  }
  const reported =
    means(atom, 'finding') &&
    (atom.content?.kind === 'that' || (atom.content?.kind === 'infinitive' && isSaidOfSubject(atom))) &&
    !atom.negated
      ? atom.content.frame
      : undefined;
  if (reported) return conditionOf(reported, context);
  const several = expandCoordination(atom);
  if (several) {
    const isJoint = several.conjunction !== 'and' || atom.marks.includes('each') || atom.marks.includes('together');
    const parts = several.atoms.map((one) => atomCondition(isJoint ? { ...one, negated: false } : one, context));
    const whole = junction(several.conjunction === 'and' ? 'and' : 'or', parts) ?? opaque(atom);
    return isJoint && atom.negated !== (several.conjunction === 'nor') ? not(whole) : whole;
  }
  // "It is a parcel that holds batteries" asks only what the parcel holds.
  const [named] = atom.kind === 'state' && atom.predicate === '' ? membersOf(atom.value) : [];
  const described =
    named &&
    (named.restrictions.length > 0 || context.discourse.meaningOf(named).states) &&
    restrictionOf(named, context);
  const isSame = named && context.discourse.thingOf(named)?.noun === context.discourse.thingOf(subjectOf(atom))?.noun;
  const fact = described && isSame ? described : described ? undefined : factOf(atom, context);
  if (!fact) return opaque(atom);
  const counted = countHeld(atom, context);
  if (counted) return isDenied(atom) ? not(counted) : counted;
  const mentions = participantsOf(atom).filter((one) => !context.scoped?.has(one) && !one.antecedent);
  const narrowing = mentions.filter(
    (one) =>
      (one.determiner !== 'definite' ||
        (context.hasRules && one.restrictions.length === 0 && isDescribed(one, context))) &&
      !(means(atom, 'having') && context.enumerations.valueOf(one)),
  );
  // "All *named* drivers are sober" asks nothing of the others.
  const isPremise = (one: Mention): boolean =>
    context.teams.of(one) !== undefined && ['all', 'each'].includes(one.determiner) && !atom.negated;
  const premise = junction(
    'and',
    narrowing.filter(isPremise).map((one) => restrictionOf(one, context)),
  );
  const said =
    junction('and', [
      fact.kind === 'literal' ? undefined : withQuantifier(withSpan(fact, atom.span), atom, context),
      ...narrowing.filter((one) => !isPremise(one)).map((one) => restrictionOf(one, context)),
    ]) ?? fact;
  const body = premise ? binary('implies', premise, said) : said;
  const ranging = mentions.filter(
    (one) => context.teams.of(one) && (one.plural || isQuantified(one) || one.determiner === 'indefinite'),
  );
  // "Any reviewer has not approved" denies inside its quantifier, and "it has not passed any check" outside.
  const deniesInside = atom.negated && ranging.some((one) => one === subjectOf(atom));
  const whole = ranging.reduceRight(
    (inner, one) => quantified(one, context.teams.of(one) as Team, inner, atom.span),
    deniesInside ? not(body) : body,
  );
  const isOther = atom.kind === 'state' && membersOf(atom.value).some(isAbsent);
  return (isDenied(atom) !== isOther) !== deniesInside ? not(whole) : whole;
}

/** A noun in the place of a clause: "the controller's approval", "an escort", "fire". */
export function nominalFact(
  filler: RoleFiller,
  context: TextContext,
  holder?: Mention,
  phase?: 'ongoing' | 'over',
): Expression {
  if (filler.kind === 'measure') return opaque(filler);
  if (filler.kind === 'coordination') {
    const whole =
      junction(
        filler.conjunction === 'and' ? 'and' : 'or',
        filler.members.map((one) => nominalFact(one, context, holder, phase)),
      ) ?? opaque(filler);
    return filler.conjunction === 'nor' ? not(whole) : whole;
  }
  // "Except in an emergency", where a step asks whether the call is one.
  const asked = context.atoms.find(
    (one) =>
      one.kind === 'state' &&
      !one.predicate &&
      !context.uses.has(one) &&
      !subjectOf(one)?.pronoun &&
      filler.determiner === 'indefinite' &&
      membersOf(one.value)[0]?.text === filler.text,
  );
  const said = asked && !context.enumerations.valueOf(filler) && factOf(asked, context);
  if (said) return withSpan(said, filler.span);
  // "A batch with a leaking vial"
  const team = filler.determiner === 'definite' ? undefined : context.teams.of(filler);
  const member = team && restrictionOf(filler, context);
  if (team && member)
    return isAbsent(filler)
      ? not(quantified(filler, team, member, filler.span))
      : quantified(filler, team, member, filler.span);
  const listed = context.enumerations.valueOf(filler);
  if (listed) return hasValue(listed, termOf(holder, context), filler.span, context);
  const fact = nounFact(filler, context, holder, phase);
  const whole =
    junction('and', [fact, isMerelyCalledSo(filler, context) ? undefined : restrictionOf(filler, context)]) ??
    opaque(filler);
  return isAbsent(filler) ? not(whole) : whole;
}

/** What the subordinate of a link says. A noun there is about what the main clause acts on. */
export function subordinateCondition({ marker, subordinate, main }: Link, context: TextContext): Expression {
  if (subordinate.kind !== 'nominal') return conditionOf(subordinate, context);
  const [host] = mainAtoms(main);
  const topic = host && (mentionAs(host, 'object') ?? subjectOf(host));
  const phase =
    marker === 'while'
      ? 'ongoing'
      : marker === 'after' || marker === 'before' || marker === 'until'
        ? 'over'
        : undefined;
  return withSpan(nominalFact(subordinate.filler, context, topic, phase), subordinate.span);
}

/** "Badge not recognised" only leaves out its "is". */
const terseFact = (filler: RoleFiller, context: TextContext): Expression | undefined =>
  filler.kind === 'mention' && filler.determiner === 'bare' && filler.restrictions.length > 0
    ? restrictionOf(filler, context)
    : undefined;

function linkCondition(link: Link, context: TextContext): Expression {
  const [main, inner] = [conditionOf(link.main, context), subordinateCondition(link, context)];
  const whole = opaque({
    text: contains(link.main.span, link.subordinate.span)
      ? link.main.text
      : `${link.main.text} … ${link.subordinate.text}`,
    span: cover(link.main.span, link.subordinate.span),
  });
  switch (link.marker) {
    case 'if':
    case 'when':
    case 'while':
    case 'after':
    case 'for':
      return binary('and', main, inner);
    case 'unless':
    case 'without':
    case 'except':
      return binary('and', main, not(inner));
    // "If no reply comes before the timer expires" holds once it has expired.
    case 'before':
      return binary('and', main, mainAtoms(link.main).some(isDenied) ? inner : not(inner));
    case 'since': {
      const [later, first] = [link.main, link.subordinate].map((one) =>
        one.kind === 'event' ? performedFact(one, context) : undefined,
      );
      if (later?.kind !== 'apply' || first?.kind !== 'apply' || !isAtom(link.main)) return whole;
      return isDenied(link.main) ? not(binary('since', later, first)) : binary('since', later, first);
    }
    case 'reason':
    case 'regardless':
    case 'purpose':
    case 'goal':
      return main;
    default:
      return whole;
  }
}

export function conditionOf(frame: Frame, context: TextContext): Expression {
  const { first, mode } = withoutMode(frame, context);
  if (first && mode) return binary('and', conditionOf(first, context), mode);
  if (isAtom(frame)) return atomCondition(frame, context);
  if (frame.kind === 'link') return linkCondition(frame, context);
  if (frame.kind === 'nominal') return terseFact(frame.filler, context) ?? nominalFact(frame.filler, context);
  return (
    ('operands' in frame
      ? junction(
          frame.kind,
          frame.operands.map((one) => conditionOf(one, context)),
        )
      : undefined) ?? opaque(frame)
  );
}
