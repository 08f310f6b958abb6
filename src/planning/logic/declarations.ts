// What a sentence lays down: its rules, how things start, and its definitions.

import type { Frame } from '../../english/frames/frame.js';
import { mainAtoms, membersOf, mentionsOf, roleOf, subjectOf } from '../../english/frames/walk.js';
import { safeName } from '../../language/names.js';
import type { Declaration } from '../../language/tree.js';
import { subexpressions } from '../../language/walk.js';
import { anything, applied, binary, junction, likeliest, named, placemarker } from '../expressions.js';
import { separationsOf } from '../people/separation.js';
import { startOf } from '../setting/changes.js';
import { matchingSteps } from '../setting/matching-steps.js';
import type { TextContext } from '../setting/text-context.js';
import { serialRule } from '../sharing/serials.js';
import { occupancyConstraint } from '../sharing/turns.js';
import { type Claim, claimsIn, isActivity, linked, means } from '../uses/claims.js';
import { capacity, sharedValueConstraint } from './capacities.js';
import { restrictionOf, subordinateCondition } from './conditions.js';
import { eitherDuty } from './duties.js';
import { declarationAt } from './rule-parts.js';
import { responseOf, ruleOf } from './rules.js';
import { startDeclarations } from './starts.js';
import { stateFact } from './states.js';

/** "A loan is risky if…", "A late loaf is defined as a loaf that…" */
function definitionOf(claim: Claim, context: TextContext): Declaration[] {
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
  const thing = context.discourse.thingOf(spelled ?? subject);
  const condition = spelled
    ? restrictionOf(spelled, context)
    : junction(
        'and',
        linked(claim, 'if', 'when', 'only-if').map((link) => subordinateCondition(link, context)),
      );
  const name = safeName(word ?? '');
  const isTaken =
    context.domain.relations.has(name) ||
    context.domain.participles.has(name) ||
    stateFact(word ?? '', anything(atom.span), atom.span, context).kind !== 'apply';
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
      ...declarationAt(atom.span),
      head: applied(name, [self], atom.at),
      condition: binary('and', placemarker(thing.name, thing.type, atom.span), likeliest(condition)),
    },
  ];
}

function declared(claim: Claim, context: TextContext): Declaration[] {
  const use = context.uses.get(claim.atom);
  if (use?.kind === 'rule') {
    const { serial, crowd } = context.sharing;
    if (crowd && serial?.rule === claim.atom) return serialRule(serial, crowd);
    const occupancy = context.sharing.occupancies.find(({ rule }) => rule === claim.atom);
    if (occupancy && claim.links.length === 0) return [occupancyConstraint(occupancy)];
    // Each of a crowd does the step for a thing of their own, so it is the step that is counted.
    const isRace =
      context.sharing.crowd !== undefined &&
      isActivity(claim.atom) &&
      matchingSteps({ ...claim.atom, roles: [] }, context.stepEvents, context).length > 0;
    const isCount = (use.form === 'limit' || use.form === 'prohibition') && !isRace;
    return (
      (isCount ? capacity(claim, context) : sharedValueConstraint(claim, context)) ?? [ruleOf(use.form, claim, context)]
    );
  }
  if (use?.kind !== 'declaration') return [];
  return use.form === 'start'
    ? startDeclarations(claim, context)
    : use.form === 'definition'
      ? definitionOf(claim, context)
      : [];
}

/** "…a counter, which starts at 1" */
const startsInPassing = (frame: Frame, context: TextContext): Declaration[] =>
  mainAtoms(frame)
    .flatMap(mentionsOf)
    .flatMap(({ sequels }) => sequels.flatMap((one) => claimsIn(one)))
    .filter((claim) => means(claim.atom, 'booting') && startOf(claim))
    .flatMap((claim) => startDeclarations(claim, context));

const isEither = (frame: Frame): boolean => (frame.kind === 'link' ? isEither(frame.main) : frame.kind === 'or');

export function declarationsOf(frame: Frame, context: TextContext): Declaration[] {
  const claims = claimsIn(frame);
  const first = claims[0] && context.uses.get(claims[0].atom);
  if (first?.kind === 'rule' && first.form === 'separation') return separationsOf(frame, context);
  // "It must be answered or passed on within a day" asks for neither alone.
  if (first?.kind === 'rule' && first.form === 'duty' && isEither(frame))
    return eitherDuty(claims, context) ?? [{ kind: 'unknown-rule', ...declarationAt(frame.span), text: frame.text }];
  if (first?.kind !== 'rule' || first.form !== 'response')
    return [...claims.flatMap((claim) => declared(claim, context)), ...startsInPassing(frame, context)];

  return responseOf(claims, isEither(frame), context);
}
