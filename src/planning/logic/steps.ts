// A frame as statements.

import type { Atom, Frame, Junction, Link, Mention } from '../../english/frames/frame.js';
import {
  isAtom,
  linksOf,
  mainAtoms,
  membersOf,
  mentionAs,
  mentionsIn,
  mentionsOf,
  roleOf,
  subjectOf,
} from '../../english/frames/walk.js';
import { isFlowWord } from '../../english/lexicon/flow.js';
import { INTERACTION_VERBS } from '../../english/lexicon/interactions.js';
import type { Body } from '../../language/tree.js';
import { conjuncts, statementsIn } from '../../language/walk.js';
import { isGeneric } from '../discourse/kinds.js';
import { binary, not } from '../expressions.js';
import { isTime } from '../roles.js';
import { earlierInSection, stepEventAt } from '../setting/step-event-index.js';
import type { StepEvent } from '../setting/step-events.js';
import { isAlongside, isDoneFirst, matchingSteps, sequelsOf, stepEventsNamedBy } from '../setting/step-events.js';
import type { TextContext } from '../setting/text-context.js';
import { isWaitingClause } from '../sharing/crowd.js';
import { conditional, inParallel, rewriteBody, statement, withForce } from '../statements.js';
import { isAboutProcess, isActivity, isDenied, isStative, means } from '../uses/claims.js';
import { callOf, durationOf, type Notes, notesOf, withNotes } from './calls.js';
import { conditionOf, restrictionOf, subordinateCondition } from './conditions.js';
import { begins, controlStatements } from './control.js';
import { changeSteps } from './effects.js';
import { eventSteps, stateSteps } from './event-steps.js';
import { eventNamed } from './events.js';
import { expectationOf, statedExpectation, withAim } from './expectations.js';
import { forceOf, joinedSteps } from './junctions.js';
import { leadSteps, roundOf, whileRepeated } from './periods.js';
import { isInRules } from './ruled-words.js';
import { caseOf, inScope, isDistributed, loopOver, type StepScope } from './scope.js';
import { waitBeforeTest, waitForMissing, withoutTimeLimit } from './time-limits.js';
import {
  earlierMatchingSteps,
  isMoment,
  isUncertain,
  precededBy,
  uncertainOutcome,
  waitSteps,
  waitsFor,
} from './triggers.js';

/** Puts notes on the first statement that does something. */
function attachNotes(body: Body, notes: Notes): Body {
  const first = statementsIn(body).find(({ kind }) => kind === 'call' || kind === 'set') ?? body[0];
  return rewriteBody(body, (one) => [
    one.span === first?.span && one.kind === first.kind ? withNotes(one, notes) : one,
  ]);
}

/** "After ten minutes she rings and he leaves" waits once. */
const sharesDelay = (atom: Atom, { stepEvents }: TextContext): boolean =>
  earlierInSection(atom, stepEvents).some(
    ({ event }) => event.at.start < atom.at.start && event.delay?.span.start === atom.delay?.span.start,
  );

function atomSteps(atom: Atom, context: StepScope): Body {
  const use = context.subordinate ? undefined : context.uses.get(atom);
  if (use?.kind === 'expectation') return statedExpectation(atom, context);
  const change = context.enumerations.changeIn(atom);
  if (use ? use.kind !== 'step' : !change && (!isActivity(atom) || isDenied(atom))) return [];
  const isMade = change && means(atom, 'booting') && !means(atom, 'changing');
  const own =
    controlStatements(atom, context) ??
    (change && !isMade
      ? changeSteps(atom, change, context)
      : atom.kind === 'event'
        ? eventSteps(atom, context)
        : stateSteps(atom, context));
  const inner = { ...context, list: undefined, subordinate: true };
  const sequels =
    own.length === 0
      ? []
      : sequelsOf(atom, context, (one) => context.enumerations.changeIn(one) !== undefined).flatMap((one) =>
          stepsOf(one, inner),
        );
  const isBound = begins(atom) || own[0]?.kind === 'stop';
  const opening = isBound ? openingSteps(atom, inner) : [];
  const delay =
    atom.delay && own.length > 0 && !sharesDelay(atom, context)
      ? [statement(atom.delay.span, { kind: 'wait', duration: durationOf(atom.delay) })]
      : [];
  // What is only usually done cannot be relied on to keep a rule.
  const force = forceOf(atom) ?? (context.hasRules && atom.marks.includes('usually') ? 'may' : undefined);
  // "May file a claim, which the office handles": there is nothing to handle unless it is filed.
  if (force === 'may' && sequels.length > 0)
    return [...delay, statement(atom.span, { kind: 'choose', options: [[...own, ...opening, ...sequels], []] })];
  return [...delay, ...(force ? withForce(own, force) : own), ...opening, ...sequels];
}

/** "The process starts with a briefing", "…with a clerk opening the post", "…ends with the payment". */
function openingSteps(atom: Atom, context: StepScope): Body {
  if (atom.content?.kind === 'gerund') return stepsOf(atom.content.frame, context);
  const first = mentionAs(atom, 'with');
  const [doing] = first?.restrictions.filter((one) => isAtom(one) && one.tense === 'gerund') ?? [];
  const named = first && eventNamed(first);
  if (!first || doing) return doing ? stepsOf(doing, context) : [];
  const plain = {
    ...atom,
    kind: 'event',
    at: first.at,
    verb: 'perform',
    senses: [],
    passive: true,
    roles: [{ ...first, name: 'object', senses: [], filler: first }],
  } as const;
  return [callOf(named && roleOf(named, 'object') ? named : plain, context)];
}

/** "Is booked if it is approved and dropped *if not*" */
function completeElidedArm(frame: Frame, before: Frame | undefined): Frame {
  const isBare =
    frame.kind === 'link' &&
    frame.marker === 'if' &&
    frame.subordinate.kind === 'opaque' &&
    frame.subordinate.logical &&
    !frame.subordinate.text.includes(' ');
  return isBare && before?.kind === 'link' && before.marker === 'if'
    ? { ...frame, marker: 'unless', subordinate: before.subordinate }
    : frame;
}

function junctionSteps(frame: Junction, context: StepScope): Body {
  // "He strips and paints it while she sews" has one "while" for both verbs.
  const [first] = frame.operands;
  const mains = frame.operands.flatMap((one) =>
    one.kind === 'link' && first?.kind === 'link' && one.subordinate.span.start === first.subordinate.span.start
      ? [one.main]
      : [],
  );
  if (first?.kind === 'link' && first.marker === 'while' && mains.length === frame.operands.length)
    return linkSteps({ ...first, main: { ...frame, operands: mains } }, context);
  const bodies = frame.operands.map((one, i) => stepsOf(completeElidedArm(one, frame.operands[i - 1]), context));
  return joinedSteps(frame, bodies, context);
}

function guardedSteps(link: Link, denies: boolean, body: Body, context: StepScope): Body {
  const { subordinate } = link;
  const lapse = denies || body.length === 0 ? undefined : waitForMissing(subordinate, context);
  if (lapse) return [lapse.wait, ...conditional(lapse.missing, body)];
  const said = subordinateCondition({ ...link, subordinate: withoutTimeLimit(subordinate) }, context);
  // "In case of a replacement, she looks up the number" does not ask what the number has.
  const isCase =
    link.marker === 'if' &&
    subordinate.kind === 'nominal' &&
    conjuncts(said).some((one) => one.kind === 'apply' && one.name === 'has');
  const condition =
    isCase && !mentionsIn(subordinate).some(({ noun }) => isInRules(noun, context))
      ? conditionOf(subordinate, context)
      : said;
  const tested = conditional(denies ? not(condition) : condition, body);
  return body.length === 0 ? tested : [...waitBeforeTest(subordinate, condition), ...tested];
}

function untilSteps(link: Link, context: StepScope): Body {
  const [last] = mainAtoms(link.main).slice(-1);
  const body = stepsOf(link.main, context);
  // "Postpone it until the next day" is done once.
  if (link.subordinate.kind === 'nominal' && isTime(link.subordinate.filler, context.domain) && !means(last, 'waiting'))
    return attachNotes(body, notesOf([{ ...link.subordinate, text: `until ${link.subordinate.text}` }], []));
  const waits =
    last?.kind === 'event' && (means(last, 'waiting', 'keeping', 'storing') || isFlowWord(last.verb, 'shelving'))
      ? waitSteps({ ...last, roles: [] }, link.subordinate, context)
      : undefined;
  if (waits || body.length === 0)
    return body.length === 0 ? [] : [...body.filter(({ kind }) => kind !== 'wait'), ...(waits ?? [])];
  return [
    statement(link.subordinate.span, {
      kind: 'repeat',
      body: roundOf(link, body),
      until: subordinateCondition(link, context),
    }),
  ];
}

/** The step and the link each stand in a sentence with a case of its own. */
function isInOtherCase(stepEvent: StepEvent, { main }: Link, { stepEvents, hasRules: ruled }: TextContext): boolean {
  const own = mainAtoms(main).map((atom) => stepEventAt(atom, stepEvents))[0];
  return (
    ruled && own !== undefined && own.sentence !== stepEvent.sentence && isUncertain(own) && isUncertain(stepEvent)
  );
}

/** "For delivery, she sends it after the buyer pays", where he has paid only in the case of collection. */
function isToldForOtherCases(atom: Atom, link: Link, context: TextContext): boolean {
  const told =
    link.marker === 'after' && atom.tense === 'present'
      ? earlierMatchingSteps(atom, context).filter(({ awaited }) => !awaited)
      : [];
  return (
    told.length > 0 &&
    told.every(
      (stepEvent) =>
        isInOtherCase(stepEvent, link, context) &&
        linksOf(stepEvent.sentence.frames.parts[0]?.frame ?? atom).length > 0,
    )
  );
}

const isOpenEnded = (object: Mention | undefined): boolean =>
  object?.determiner === 'any' || (object?.determiner === 'bare' && object.plural && !object.pronoun);

/** "Before leaving, he writes a note": the leaving is a step too, unless another sentence tells it. */
function beforeSteps(link: Link, body: Body, context: StepScope): Body {
  const atoms = mainAtoms(link.subordinate);
  const isToldElsewhere =
    link.subordinate.kind === 'nominal' ||
    atoms.some((atom) =>
      matchingSteps(atom, context.stepEvents, context).some((stepEvent) => !isInOtherCase(stepEvent, link, context)),
    );
  const isOwn =
    atoms.length > 0 &&
    atoms.every((atom) => isActivity(atom) && !atom.modal && roleOf(atom, 'object') && !isAboutProcess(atom)) &&
    // "Before it accepts any data" promises no data.
    atoms.every((atom) => !isOpenEnded(mentionAs(atom, 'object'))) &&
    !context.list &&
    mainAtoms(link.main).every(({ tense }) => tense !== 'order' || !link.fronted);
  const isPast = context.hasRules
    ? precededBy(link, context) !== undefined ||
      mentionsIn(link.subordinate).some(({ senses }) => senses.includes('step'))
    : atoms.some((atom) => earlierMatchingSteps(atom, context).length > 0);
  if (isOwn && !isToldElsewhere && body.length > 0)
    return [...body, ...stepsOf(link.subordinate, { ...context, subordinate: true, list: undefined })];
  const words = { ...link.subordinate, text: `before ${link.subordinate.text}` };
  return attachNotes(body, isPast ? notesOf([], [{ ...words, logical: true }]) : notesOf([words], []));
}

function momentSteps(link: Link, body: Body, context: StepScope): Body {
  const { subordinate } = link;
  const atoms = mainAtoms(subordinate);
  const isDone =
    atoms.length > 0 &&
    atoms.every(
      (atom) =>
        isActivity(atom) &&
        (context.enacted ||
          isToldForOtherCases(atom, link, context) ||
          (atom.tense === 'gerund' &&
            link.marker !== 'when' &&
            !(means(atom, 'completing') && !roleOf(atom, 'object')) &&
            !atom.passive &&
            !means(atom, 'obtaining') &&
            !isFlowWord(atom.verb, 'perceiving') &&
            earlierMatchingSteps(atom, context).length === 0)),
    );
  const outcome = isDone || context.enacted ? undefined : uncertainOutcome(subordinate, context);
  if (outcome) return conditional(outcome, body);
  if (!isDone)
    return body.length > 0 || mainAtoms(link.main).some(isAboutProcess)
      ? [...waitsFor(subordinate, context), ...body]
      : [];
  const inner = { ...context, subordinate: true };
  return body.length === 0
    ? []
    : inScope(subordinate, inner, (within) => [...stepsOf(subordinate, { ...within, list: undefined }), ...body]);
}

/** "During the visit, she takes notes" says when, and not whether. In a requirement, "during an alarm" is a guard. */
function isSetting(link: Link, context: TextContext): boolean {
  const test = subordinateCondition(link, context);
  return (
    test.kind === 'apply' &&
    test.name === 'running' &&
    mainAtoms(link.main).every(({ modal }) => modal !== 'shall' && modal !== 'may') &&
    mentionsIn(link.subordinate).every(
      (one) => !isInRules(one.noun, context) && stepEventsNamedBy(one, context.stepEvents, context).length === 0,
    )
  );
}

/** "While she watches" is done beside the step. "While the pump runs" is a state. */
function isOnlooker(atom: Atom, { discourse }: TextContext): boolean {
  const thing = discourse.thingOf(subjectOf(atom));
  return atom.tense === 'present' && thing !== undefined && discourse.animacy(thing) === 'person';
}

function linkSteps(link: Link, context: StepScope): Body {
  const { marker, subordinate, main } = link;
  if (marker === 'until') return untilSteps(link, context);
  const [looped] =
    marker === 'for' && subordinate.kind === 'nominal'
      ? membersOf(subordinate.filler).filter((one) => isDistributed(one, context) || one.determiner === 'all')
      : [];
  const body = stepsOf(main, looped ? { ...context, scoped: new Set([...(context.scoped ?? []), looped]) } : context);
  const inner = (): Body => stepsOf(subordinate, { ...context, subordinate: true, list: undefined });
  const quoted = (word: string): Body =>
    attachNotes(body, notesOf([{ ...subordinate, text: `${word} ${subordinate.text}`.trim() }], []));
  const atoms = mainAtoms(subordinate);
  if (isWaitingClause(link) && (context.sharing.crowd ?? context.sharing.locks[0])) return body;
  if (isMoment(link)) return momentSteps(link, body, context);
  switch (marker) {
    case 'where':
      return link.fronted || atoms.some((atom) => !subjectOf(atom))
        ? guardedSteps(link, false, body, context)
        : quoted('where');
    case 'if':
    case 'only-if':
    case 'when':
    case 'unless':
      return guardedSteps(link, marker === 'unless', body, context);
    case 'while': {
      if (subordinate.kind === 'nominal' && (isTime(subordinate.filler, context.domain) || isSetting(link, context)))
        return quoted('during');
      if (
        !link.fronted &&
        atoms.length > 0 &&
        atoms.every((atom) => means(atom, 'waiting') && subjectOf(atom) !== mainAtoms(main).map(subjectOf)[0])
      )
        return quoted('while');
      const isBeside =
        atoms.length > 0 &&
        atoms.every(
          (atom) =>
            isActivity(atom) &&
            !isDenied(atom) &&
            (roleOf(atom, 'object') || (!link.fronted && isOnlooker(atom, context))) &&
            !atom.passive &&
            earlierMatchingSteps(atom, context).length === 0,
        ) &&
        mainAtoms(main).every(({ modal }) => modal !== 'shall');
      return isBeside && body.length > 0
        ? inParallel(link.fronted ? [inner(), body] : [body, inner()], link.span)
        : guardedSteps(link, false, whileRepeated(link, body, context), context);
    }
    case 'before':
      return leadSteps(link, body, context) ?? beforeSteps(link, body, context);
    case 'for':
      if (looped)
        return loopOver(
          looped,
          mainAtoms(main)[0] ?? ({ roles: [] } as never),
          context,
        )(conditional(restrictionOf(looped, context), body));
      return subordinate.kind === 'nominal' &&
        !isTime(subordinate.filler, context.domain) &&
        membersOf(subordinate.filler).some(
          (one) =>
            isGeneric(one) &&
            !one.senses.includes('information') &&
            (one.determiner !== 'each' || one.restrictions.length > 0) &&
            one.modifiers.length + one.attachments.length + one.restrictions.length > 0,
        )
        ? conditional({ ...caseOf(subordinate.filler, context), span: subordinate.span }, body)
        : quoted('for');
    case 'except':
      return guardedSteps(link, true, body, context);
    case 'goal': {
      const expected = expectationOf(subordinate, context);
      return expected.length > 0 &&
        (body.length > 0 || mainAtoms(main).some((atom) => context.uses.get(atom)?.kind === 'expectation'))
        ? [...body, ...expected]
        : quoted('so that');
    }
    case 'besides':
      return body.length > 0 && atoms.length > 0 ? [...inner(), ...body] : quoted('besides');
    case 'by':
      return mainAtoms(main).some((atom) => isAboutProcess(atom) || means(atom, 'beginning', 'answering'))
        ? [...body, ...inner()]
        : quoted('by');
    case 'with': {
      if (isDoneFirst(subordinate) && body.length > 0) return [...inner(), ...body];
      const isTold =
        subordinate.kind === 'or' ||
        atoms.some(
          (atom) =>
            context.enumerations.changeIn(atom) ||
            (atom.tense === 'present' && !isStative(atom) && controlStatements(atom, context)),
        );
      // ", saying whether it is approved" is what the step says, and no condition on it.
      const isSaid = subordinate.kind === 'event' && INTERACTION_VERBS.of(subordinate.verb).includes('stating');
      if (isAlongside(subordinate, context.domain) && body.length > 0) return [...body, ...inner()];
      if (!isTold && !isSaid && context.hasRules && subordinate.logical)
        return attachNotes(body, notesOf([], [subordinate]));
      return isTold && body.length > 0
        ? [...body, ...inner()]
        : attachNotes(
            body,
            notesOf(
              subordinate.kind === 'link' ? [] : [subordinate],
              subordinate.kind === 'link' ? [{ ...subordinate.subordinate, logical: true }] : [],
            ),
          );
    }
    case 'without': {
      // "No drug is issued without a signature" allows those that have one.
      const [aim] = body;
      if (aim?.kind !== 'expect' || aim.pattern.kind !== 'unary') return quoted('without');
      return [{ ...aim, pattern: binary('implies', aim.pattern.operand, subordinateCondition(link, context)) }];
    }
    default:
      return quoted(marker === 'purpose' ? 'to' : '');
  }
}

export function stepsOf(frame: Frame, context: StepScope): Body {
  const listed = context.list?.after === frame ? context.list.body : [];
  // "Logs each box as *it* leaves" waits for each of them.
  const isOfEach =
    frame.kind === 'link' &&
    !frame.fronted &&
    isMoment(frame) &&
    mainAtoms(frame.subordinate).some((atom) => subjectOf(atom)?.pronoun === 'it') &&
    mainAtoms(frame.main)
      .flatMap(mentionsOf)
      .some((one) => isDistributed(one, context));
  if (
    frame.kind === 'link' &&
    (isOfEach || (frame.marker === 'with' && isAlongside(frame.subordinate, context.domain)))
  )
    return inScope(frame, context, (inner) => linkSteps(frame, inner));
  if (frame.kind === 'link') return withAim(linkSteps(frame, context), frame, context);
  if ('operands' in frame) return inScope(frame, context, (inner) => junctionSteps(frame, inner));
  return isAtom(frame)
    ? inScope(frame, context, (inner) => [...withAim(atomSteps(frame, inner), frame, inner), ...listed])
    : listed;
}
