// The loops and the tests that a step's own phrases call for: "each crate that is damaged".

import type { Atom, Frame, Mention, Modifier } from '../../english/frames/frame.js';
import {
  mainAtoms,
  membersOf,
  mentionAs,
  mentionsOf,
  roleOf,
  subjectOf,
  subjectRole,
  withInner,
} from '../../english/frames/walk.js';
import { isFlowWord } from '../../english/lexicon/flow.js';
import { TIME_UNITS } from '../../english/lexicon/quantities.js';
import { REFERENCE_WORDS } from '../../english/lexicon/references.js';
import { safeName } from '../../language/names.js';
import type { Body, Expression } from '../../language/tree.js';
import { cover } from '../../source/span.js';
import { isGeneric } from '../discourse/kinds.js';
import { applied, junction, placemarker } from '../expressions.js';
import { isTime } from '../roles.js';
import { isAfterwards } from '../setting/step-events.js';
import type { TextContext } from '../setting/text-context.js';
import { isMember } from '../sharing/sharing.js';
import { conditional, statement } from '../statements.js';
import { isActivity, means, participantsOf } from '../uses/claims.js';
import { stepNumberIn } from '../uses/step-numbers.js';
import { conditionOf, nominalFact, restrictionOf } from './conditions.js';
import { possession } from './possessions.js';
import { hasAlternatives } from './restrictions.js';
import { isInRules } from './rule-words.js';
import { stateFact } from './states.js';
import { termOf, thingMeantBy } from './terms.js';
import { hasTimeLimit, waitBeforeTest, withoutTimeLimit } from './time-limits.js';

export interface StepScope extends TextContext {
  /** The statements of the list that the sentence leads into, and the frame after which they come. */
  readonly list?: { readonly body: Body; readonly after: Frame } | undefined;
  /** The frame hangs on a step, so its events are steps without being judged. */
  readonly subordinate?: boolean;
  /** A trigger's event is done as part of the step, as in a change of state that someone makes. */
  readonly enacted?: boolean;
}

/** Reads a frame as statements. The readers of links are given it, since it calls them in turn. */
export type StepReader = (frame: Frame, context: StepScope) => Body;

/** "Issues a refund of $50" and "sets an award of up to £900" say how much it is to be. */
const isSized = (mention: Mention, atom: Atom): boolean =>
  mention.determiner === 'indefinite' &&
  !atom.roles.some(
    ({ name, filler }) => filler === mention && (name !== 'object' || (atom.kind === 'event' && atom.passive)),
  ) &&
  mention.restrictions.some(
    (one) =>
      one.kind === 'comparison' &&
      one.limit.kind === 'measure' &&
      (one.limit.bounds[0]?.operator === '=' ||
        means(atom, 'setting', 'adding') ||
        (one.limit.bounds.length > 1 && means(atom, 'obtaining'))),
  );

/** "A deposit of 20 percent is requested" */
const isExactly = (one: Frame): boolean =>
  one.kind === 'comparison' && one.limit.kind === 'measure' && one.limit.bounds[0]?.operator === '=';

const isSubjectOfPassive = (mention: Mention, atom: Atom): boolean =>
  atom.kind === 'event' && atom.passive && subjectOf(atom) === mention;

/** "To vehicles taller than 2 m", or an opening "in winds above 35 knots", leaves the others out. */
const isSomeOf = ({ plural, determiner, restrictions }: Mention): boolean =>
  (plural || determiner === 'any') && restrictions.some(({ logical }) => logical);

/** "Messages *from another domain* are ignored" is not said of all messages. */
function circumstancesOf(mention: Mention, atom: Atom, context: TextContext): Expression | undefined {
  const isSorted = isSubjectOfPassive(mention, atom) && !mention.count && !mention.pronoun;
  const isAny = mention.plural || context.discourse.meaningOf(mention).known === true;
  const isTelling = ({ kind, senses, word }: Modifier): boolean =>
    kind !== 'noun' &&
    kind !== 'number' &&
    senses.length === 0 &&
    atom.kind === 'event' &&
    (isFlowWord(atom.verb, 'sorting') || word.startsWith('un') || hasAlternatives(mention));
  const qualities = mention.modifiers
    .filter(isTelling)
    .map(({ word }) => stateFact(word, termOf(mention, context), mention.span, context));
  return isSorted && isAny
    ? junction('and', [
        junction(hasAlternatives(mention) ? 'or' : 'and', qualities),
        ...prepositionFactsOf(mention, context),
      ])
    : undefined;
}

/** "Devices *under warranty*" */
const prepositionFactsOf = (mention: Mention, context: TextContext): Expression[] =>
  mention.attachments
    .filter(
      ({ name, filler }) =>
        name !== 'of' &&
        name !== 'list' &&
        name !== 'except' &&
        filler.kind !== 'measure' &&
        membersOf(filler).every(isGeneric),
    )
    .map(({ name, filler }) =>
      applied(
        safeName(
          [
            name,
            ...membersOf(filler).map(({ determiner, modifiers, word }) =>
              [...(determiner === 'another' ? ['other'] : []), ...modifiers.map((one) => one.word), word].join(' '),
            ),
          ].join(' '),
        ),
        [termOf(mention, context)],
        filler.span,
        cover(mention.at, filler.span),
      ),
    );

/** "Shows a page that explains it", "gives advice that…", "says something like…": the step makes what is described. */
function isProduct(mention: Mention, atom: Atom, { hasRules }: TextContext): boolean {
  const isMass = mention.determiner === 'bare' && !mention.plural && !mention.pronoun;
  const isOne = mention.determiner === 'indefinite' && !mention.plural;
  const tellsUse = mention.restrictions
    .flatMap(mainAtoms)
    .some((one) => one.kind === 'event' && !one.passive && !one.negated && one.tense === 'present' && !one.logical);
  const isVague = REFERENCE_WORDS.of(mention.word).includes('unspecific');
  return (
    subjectOf(atom) !== mention &&
    (isVague || (tellsUse && (isMass || (isOne && (!hasRules || means(atom, 'telling'))))))
  );
}

/** Whether a phrase picks out the things that a step is for, rather than describing what the step makes. */
function selects(mention: Mention, atom: Atom, context: TextContext): boolean {
  // Of several who act at once, "the clerk who marked it" is only one who has.
  if (isMember(mention, context.sharing, context) && mention.determiner === 'definite')
    return mention.restrictions.some(isActivity);

  if (!isGeneric(mention) || mention.antecedent || context.teams.of(mention)) return false;
  // "A list with all the faults is sent" says what the list holds.
  const isDescribed =
    mention.determiner === 'indefinite' &&
    mention.restrictions.length === 0 &&
    !restrictionOf({ ...mention, attachments: [] }, context) &&
    mention.attachments.some(
      ({ senses, filler }) =>
        senses.includes('having') && membersOf(filler).every((one) => one.determiner === 'all' || !isGeneric(one)),
    );
  if (isDescribed && !context.hasRules) return false;
  const isKnown =
    context.discourse.meaningOf(mention).known === true ||
    thingMeantBy(mention, context) !== context.discourse.thingOf(mention);
  // "Loads smelling of diesel are refused" picks the loads. "A frame containing the key is sent" describes one.
  const isPicked =
    mentionAs(atom, 'actor') === mention ||
    (isSubjectOfPassive(mention, atom) &&
      (mention.plural || mention.pronoun !== undefined || mention.determiner === 'any'));
  if (isProduct(mention, atom, context)) return false;
  const isTested =
    isPicked ||
    mention.restrictions.every(
      (one) =>
        isAfterwards(one) || mainAtoms(one).every((inner) => inner.tense !== 'gerund' || inner.kind === 'comparison'),
    );
  return (
    isTested &&
    (membersOf(subjectRole(atom)?.filler).includes(mention) ||
      mention.determiner !== 'indefinite' ||
      isKnown ||
      (context.hasRules && mention.restrictions.some(({ logical }) => logical))) &&
    !isSized(mention, atom) &&
    !(
      !isKnown &&
      mention.determiner === 'indefinite' &&
      mention.restrictions.some(isExactly) &&
      !isInRules(mention.noun, context)
    )
  );
}

export function loopOver(mention: Mention, atom: Atom, context: TextContext): (body: Body) => Body {
  const team = context.teams.of(mention);
  const thing = team ?? context.discourse.thingOf(mention);
  const isSeveral = team && membersOf(roleOf(atom, 'actor')?.filler).includes(mention);
  const pattern = thing && placemarker(thing.name, thing.type, mention.span);
  return (body) =>
    pattern && body.length > 0
      ? [statement(mention.span, { kind: 'for-all', pattern, body, ...(isSeveral && { parallel: true as const }) })]
      : body;
}

export function isDistributed(mention: Mention, context: TextContext): boolean {
  if (context.teams.of(mention))
    return (
      mention.determiner === 'each' ||
      (mention.plural && !(mention.partitive && mention.determiner !== 'all' && mention.determiner !== 'both'))
    );
  return (
    mention.determiner === 'each' &&
    !mention.pronoun &&
    // "Every other applicant" is the one applicant, in the other case.
    !(context.hasRules && mention.modifiers.some(({ senses }) => senses.includes('other'))) &&
    !isTime(mention, context.domain) &&
    !TIME_UNITS.has(`${mention.noun}s`) &&
    context.enumerations.all.every(({ bearer }) => bearer !== context.discourse.thingOf(mention))
  );
}

/** In "fixes any bugs and writes *the manual*", the second step has nothing to do with the bugs. */
function isAboutOthers(atom: Atom, mention: Mention, { discourse, hasRules }: TextContext): boolean {
  if (stepNumberIn(atom) !== undefined && !hasRules) return true;
  const object = mentionAs(atom, 'object');
  const isSame = (one: Mention): boolean =>
    one.pronoun !== undefined || discourse.thingOf(one) === discourse.thingOf(mention);
  const isWhole =
    mention.determiner === 'each'
      ? object?.plural === true && object.determiner === 'definite'
      : mention.plural && object !== undefined;
  return !hasRules && isWhole && subjectOf(atom) !== mention && !mentionsOf(atom).some(isSame);
}

/** Reads a frame inside the loops and the tests that the phrases of its first atom call for: "each crate that is damaged". */
export function inScope(frame: Frame, context: StepScope, read: (inner: StepScope) => Body): Body {
  const atoms = mainAtoms(frame);
  const [first] = atoms;
  if (!first || (!context.subordinate && context.uses.get(first)?.kind !== 'step')) return read(context);
  const isShared = (mention: Mention): boolean =>
    atoms.every(
      (atom) =>
        participantsOf(atom).includes(mention) ||
        (frame.kind === 'and' && subjectOf(atom) === subjectOf(first) && !isAboutOthers(atom, mention, context)) ||
        frame.kind === 'link',
    );
  const fillers = first.roles
    .filter(
      ({ name, senses, filler }) =>
        name !== 'list' && !(senses.length > 0 && membersOf(filler).some((one) => one.senses.includes('moment'))),
    )
    .map(({ filler }) => filler)
    .filter((filler) => membersOf(filler).every((one) => !context.scoped?.has(one) && isShared(one)));
  const looped = fillers
    .flatMap(membersOf)
    .flatMap(withInner)
    .filter((one) => isDistributed(one, context) && !(means(first, 'waiting') && context.teams.of(one)));
  const core = fillers.filter((filler) =>
    first.roles.some(
      (role) =>
        role.filler === filler &&
        ((role.senses.length === 0 && ['actor', 'object', 'recipient', 'subject'].includes(role.name)) ||
          (context.hasRules &&
            role.senses.includes('recipient') &&
            membersOf(filler).every(
              ({ determiner, restrictions }) =>
                (determiner === 'each' || determiner === 'all') && restrictions.every(({ kind }) => kind !== 'event'),
            )) ||
          ((role.senses.includes('recipient') || role.name === 'for' || role.span.end < first.at.start) &&
            membersOf(filler).every(isSomeOf))),
    ),
  );
  const selected = core.map((filler) => membersOf(filler).filter((one) => selects(one, first, context)));
  const untimed = (one: Mention): Mention =>
    one.restrictions.some(hasTimeLimit) ? { ...one, restrictions: one.restrictions.map(withoutTimeLimit) } : one;
  const tests = selected.map((members) =>
    junction(
      'or',
      members.map((one) => restrictionOf(untimed(one), context) ?? circumstancesOf(one, first, context)),
    ),
  );
  const waits = selected
    .flat()
    .flatMap(({ restrictions }) => restrictions.filter(hasTimeLimit))
    .flatMap((one) => waitBeforeTest(one, conditionOf(withoutTimeLimit(one), context)));
  const narrowed = selected.filter((_, i) => tests[i]).flat();
  // "The plate of each van *that stops*"
  const owners = looped.filter(
    (one) => !selected.flat().includes(one) && one.restrictions.length > 0 && !context.teams.of(one),
  );
  const body = conditional(
    junction('and', [...tests, ...owners.map((one) => restrictionOf(one, context))]),
    read({ ...context, scoped: new Set([...(context.scoped ?? []), ...looped, ...narrowed]) }),
  );
  return looped.reduceRight(
    (inner, mention) => loopOver(mention, first, context)(inner),
    body.length > 0 ? [...waits, ...body] : body,
  );
}

/** "For rented vans, …" is for the vans that are rented. */
export function caseOf(filler: Parameters<typeof nominalFact>[0], context: TextContext): Expression {
  const [mention] = membersOf(filler);
  const states =
    mention && filler === mention
      ? mention.modifiers.filter(({ kind }) => kind === 'participle' || kind === 'adjective')
      : [];
  const narrowed = mention && filler === mention ? restrictionOf(mention, context) : undefined;
  const described = states.map(
    ({ word }) =>
      ({
        kind: 'apply',
        name: word.replace(/\W+/g, '_'),
        args: [termOf(mention, context)],
        at: filler.span,
        span: filler.span,
      }) as const,
  );
  const placed = mention && filler === mention ? prepositionFactsOf(mention, context) : [];
  // "For *patch* releases" is not for any release.
  const sort =
    mention?.verb && filler === mention && mention.modifiers.length > 0
      ? possession(undefined, mention, filler.span, context)
      : undefined;
  return (
    narrowed ??
    junction('and', [...described.filter(({ name }) => /^\p{L}/u.test(name)), ...placed]) ??
    sort ??
    nominalFact(filler, context)
  );
}
