// A frame as statements.

import type { Atom, Frame, Junction, Link } from '../../english/frames/frame.js';
import { isAtom, mainAtoms, mentionAs, mentionsOf, roleOf, subjectOf } from '../../english/frames/walk.js';
import type { Body } from '../../language/tree.js';
import { earlierInSection } from '../setting/step-event-index.js';
import { isAlongside, sequelsOf } from '../setting/step-events.js';
import type { TextContext } from '../setting/text-context.js';
import { statement, withForce } from '../statements.js';
import { isActivity, isDenied, means } from '../uses/claims.js';
import { callOf, durationOf } from './calls.js';
import { begins, controlStatements } from './control.js';
import { changeSteps } from './effects.js';
import { eventSteps, stateSteps } from './event-steps.js';
import { eventNamed } from './events.js';
import { statedExpectation, withAim } from './expectations.js';
import { forceOf, joinedSteps } from './junctions.js';
import { linkSteps } from './links.js';
import { inScope, isDistributed, type StepScope } from './scope.js';
import { isMoment } from './triggers.js';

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
    return linkSteps({ ...first, main: { ...frame, operands: mains } }, context, stepsOf);
  const bodies = frame.operands.map((one, i) => stepsOf(completeElidedArm(one, frame.operands[i - 1]), context));
  return joinedSteps(frame, bodies, context);
}

/** "Logs each box as it leaves" and "weighs each box, noting the weight" have both of their clauses inside the loop. */
function sharesLoop(link: Link, context: TextContext): boolean {
  const isOfEach =
    !link.fronted &&
    isMoment(link) &&
    mainAtoms(link.subordinate).some((atom) => subjectOf(atom)?.pronoun === 'it') &&
    mainAtoms(link.main)
      .flatMap(mentionsOf)
      .some((one) => isDistributed(one, context));
  return isOfEach || (link.marker === 'with' && isAlongside(link.subordinate, context.domain));
}

export function stepsOf(frame: Frame, context: StepScope): Body {
  const listed = context.list?.after === frame ? context.list.body : [];
  if (frame.kind === 'link')
    return sharesLoop(frame, context)
      ? inScope(frame, context, (inner) => linkSteps(frame, inner, stepsOf))
      : withAim(linkSteps(frame, context, stepsOf), frame, context);
  if ('operands' in frame) return inScope(frame, context, (inner) => junctionSteps(frame, inner));
  return isAtom(frame)
    ? inScope(frame, context, (inner) => [...withAim(atomSteps(frame, inner), frame, inner), ...listed])
    : listed;
}
