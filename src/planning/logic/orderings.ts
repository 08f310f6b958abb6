// Steps under a word of time: "until", "before", "after", "when" and "while".
import type { Atom, Link, Mention } from '../../english/frames/frame.js';
import { linksOf, mainAtoms, mentionAs, mentionsIn, roleOf, subjectOf } from '../../english/frames/walk.js';
import { isFlowWord } from '../../english/lexicon/flow.js';
import type { Body } from '../../language/tree.js';
import { isTime } from '../roles.js';
import { matchingSteps } from '../setting/matching-steps.js';
import { stepEventAt } from '../setting/step-event-index.js';
import type { StepEvent } from '../setting/step-events.js';
import { stepEventsNamedBy } from '../setting/step-events.js';
import type { TextContext } from '../setting/text-context.js';
import { conditional, inParallel, statement } from '../statements.js';
import { isAboutProcess, isActivity, isDenied, means } from '../uses/claims.js';
import { subordinateCondition } from './conditions.js';
import { earlierMatchingSteps, isUncertain, precededBy } from './earlier-steps.js';
import { guardedSteps } from './guards.js';
import { attachNotes, notesOf, withQuoted } from './notes.js';
import { roundOf, whileRepeated } from './periods.js';
import { isInRules } from './rule-words.js';
import type { StepReader } from './scope.js';
import { inScope, type StepScope } from './scope.js';
import { uncertainOutcome } from './triggers.js';
import { waitSteps, waitsFor } from './waits.js';

export function untilSteps(link: Link, body: Body, context: StepScope): Body {
  const [last] = mainAtoms(link.main).slice(-1);
  // "The file stays open until she pays."
  if (last?.kind === 'state' && body.length === 0 && context.uses.get(last)?.kind === 'step')
    return [last.predicate, subjectOf(last)?.noun ?? ''].some((word) => isInRules(word, context))
      ? []
      : waitsFor(link.subordinate, context);
  // "Postpone it until the next day" is done once.
  if (link.subordinate.kind === 'nominal' && isTime(link.subordinate.filler, context.domain) && !means(last, 'waiting'))
    return attachNotes(body, notesOf([{ ...link.subordinate, text: `until ${link.subordinate.text}` }], []));
  const waits =
    last?.kind === 'event' && (means(last, 'waiting', 'keeping', 'storing') || isFlowWord(last.verb, 'shelving'))
      ? waitSteps({ ...last, roles: [] }, link.subordinate, context)
      : undefined;
  // "Late frames are held until the gap is filled": there is no wait unless there are any.
  const [test, second] = body;
  if (waits && test?.kind === 'if' && !second && test.otherwise.length === 0)
    return [{ ...test, body: [...test.body, ...waits] }];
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
function isInOtherCase(stepEvent: StepEvent, { main }: Link, { stepEvents, hasRules }: TextContext): boolean {
  const own = mainAtoms(main).map((atom) => stepEventAt(atom, stepEvents))[0];
  return (
    hasRules && own !== undefined && own.sentence !== stepEvent.sentence && isUncertain(own) && isUncertain(stepEvent)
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
export function beforeSteps(link: Link, body: Body, context: StepScope, stepsOf: StepReader): Body {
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

export function momentSteps(link: Link, body: Body, context: StepScope, stepsOf: StepReader): Body {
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

export function whileSteps(link: Link, body: Body, context: StepScope, stepsOf: StepReader): Body {
  const { subordinate, main } = link;
  const atoms = mainAtoms(subordinate);
  if (subordinate.kind === 'nominal' && (isTime(subordinate.filler, context.domain) || isSetting(link, context)))
    return withQuoted(body, 'during', subordinate);
  // "While you wait"
  if (
    !link.fronted &&
    atoms.length > 0 &&
    atoms.every((atom) => means(atom, 'waiting') && subjectOf(atom) !== mainAtoms(main).map(subjectOf)[0])
  )
    return withQuoted(body, 'while', subordinate);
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
  if (!isBeside || body.length === 0) return guardedSteps(link, false, whileRepeated(link, body, context), context);
  const beside = stepsOf(subordinate, { ...context, subordinate: true, list: undefined });
  return inParallel(link.fronted ? [beside, body] : [body, beside], link.span);
}
