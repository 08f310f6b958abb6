// Steps that a text says go on side by side, and the waits that follow them.

import type { Atom, Frame, Part } from '../../english/frames/frame.js';
import { isAtom, mainAtoms, mentionAs, mentionsIn, subjectOf } from '../../english/frames/walk.js';
import type { Sentence } from '../../english/layout/layout.js';
import { wordsOf } from '../../english/layout/sentences.js';
import { FLOW } from '../../english/lexicon/flow.js';
import { VERBS } from '../../english/lexicon/senses.js';
import { participle } from '../../english/participle.js';
import type { Body, Call, Expression, Statement } from '../../language/tree.js';
import { subexpressions } from '../../language/walk.js';
import { anything, applied, junction, likeliest, namesIn } from '../expressions.js';
import { subordinateCondition } from '../logic/conditions.js';
import { concurrentSteps, isSteps } from '../logic/control.js';
import { earlierMatchingSteps } from '../logic/earlier-steps.js';
import { isInRules } from '../logic/rule-words.js';
import { FIRST_DONE } from '../logic/triggers.js';
import { junctionOf, rewritten, wordingFrom } from '../paraphrase/rewrite.js';
import { stepEventsNamedBy } from '../setting/step-events.js';
import type { TextContext } from '../setting/text-context.js';
import { callsIn, inParallel } from '../statements.js';
import { means } from '../uses/claims.js';
import type { Flow } from './flow.js';
import type { SectionState } from './section-state.js';

/** Where a text does not say how many there are. */
const USUAL_ARMS = 2;

export interface Announcement {
  readonly arms: number;
  /** "These steps may be done in any order" speaks of those before it. */
  readonly isOfEarlier: boolean;
}

export function announcementIn({ frame }: Part): Announcement | undefined {
  // "This starts three activities, which are done in parallel."
  const inPassing = mentionsIn(frame).filter(
    (one) =>
      isSteps(one) && one.plural && one.sequels.flatMap(mainAtoms).some(({ marks }) => marks.includes('together')),
  );
  const [steps] = [...mainAtoms(frame).flatMap((atom) => concurrentSteps(atom) ?? []), ...inPassing];
  const isAhead = steps?.senses.includes('ahead') || steps?.modifiers.some(({ senses }) => senses.includes('ahead'));
  return (
    steps && { arms: steps.count?.[0]?.value ?? USUAL_ARMS, isOfEarlier: steps.determiner !== 'indefinite' && !isAhead }
  );
}

/** "Two things happen in parallel: she signs, and he prepares." Each clause after the colon is an arm. */
export function withArms(parts: readonly Part[], announced: SectionState['arms']): Part[] {
  // After an announcement of its own, one sentence may have a clause for each arm.
  const [only, second] = parts;
  const clauses = only?.frame.kind === 'and' && !second && announced && !announced.begun ? only.frame.operands : [];
  if (
    only &&
    clauses.length === announced?.left &&
    new Set(clauses.map((one) => mainAtoms(one).map(subjectOf)[0])).size === clauses.length
  )
    return clauses.map((frame) => ({ ...only, frame }));
  const at = parts.findIndex((part) => announcementIn(part));
  const clausesOf = (frame: Frame): readonly Frame[] =>
    frame.kind === 'and' && parts.length === at + 2 ? frame.operands : [frame];
  const arms =
    at < 0 ? [] : parts.slice(at + 1).flatMap((part) => clausesOf(part.frame).map((frame) => ({ ...part, frame })));
  const subjectIn = ({ frame }: Part) => mainAtoms(frame).map(subjectOf)[0];
  const isSeveral = new Set(arms.map(subjectIn)).size > 1;
  // A clause with the subject of the one before goes on with that arm.
  const grouped: Part[] = [];
  for (const arm of arms) {
    const last = grouped.at(-1);
    if (last && isSeveral && subjectIn(last) === subjectIn(arm))
      grouped.splice(-1, 1, { ...last, frame: junctionOf('and', [last.frame, arm.frame], last.frame) });
    else grouped.push({ ...arm, cues: last ? ['meanwhile'] : [] });
  }
  return at < 0 ? [...parts] : [...parts.slice(0, at + 1), ...grouped];
}

/** The last sentences side by side; or the steps of the last one, if it has just so many. */
export function withEarlierArms(flow: Flow, arms: number): Flow {
  const last = flow.at(-1) ?? [];
  const isOne = last.length === arms && last.every(({ kind }) => kind === 'call');
  const branches = isOne ? last.map((one) => [one]) : flow.slice(-arms);
  const [first] = branches.flat();
  return first && last.at(-1)?.kind !== 'parallel'
    ? [...flow.slice(0, isOne ? -1 : -arms), inParallel(branches, first.span)]
    : flow;
}

function doneFact({ name, args, span }: Call): Expression {
  const [actor = anything(span), object] = args.map(likeliest);
  return applied(participle(name), object ? [anything(span), object] : [actor], span);
}

const isFirstDone = (one: Statement): boolean =>
  one.kind === 'await' && one.pattern.kind === 'apply' && one.pattern.name === FIRST_DONE;

/** "As soon as either is done" waits for the last step of some arm. After steps in a row, there is nothing to wait for. */
export const withFirstDone = (body: Body): Body =>
  body.flatMap((one, i) => {
    if (one.kind !== 'await' || !isFirstDone(one)) return [one];
    const before = body.slice(0, i).findLast(({ kind }) => kind === 'parallel');
    const ends = before?.kind === 'parallel' ? before.branches.flatMap((arm) => callsIn(arm).slice(-1)) : [];
    const pattern = junction('or', ends.map(doneFact));
    return pattern ? [{ ...one, pattern }] : [];
  });

/** Whether some waits ask for what one arm does, and for nothing that another does. */
function leavesOut(waits: Body, arms: readonly Body[]): boolean {
  const facts = waits
    .flatMap((one) => (one.kind === 'await' ? subexpressions(one.pattern) : []))
    .filter((part) => part.kind === 'apply');
  const things = facts.flatMap(namesIn);
  const isDone = (call: Call): boolean => facts.some(({ name }) => name === participle(call.name));
  const isSpokenOf = (call: Call): boolean =>
    isDone(call) || call.args.flatMap(namesIn).some((name) => things.includes(name));
  return (
    facts.every(({ name }) => callsIn(arms.flat()).some((call) => participle(call.name) === name)) &&
    arms.some((arm) => callsIn(arm).some(isDone)) &&
    !arms.every((arm) => callsIn(arm).some(isSpokenOf))
  );
}

/** "As soon as any of them has answered" does not wait for the others, and nor does a wait for just one arm. */
export function withEarlyWaits(body: Body): Body {
  const isEarly = (one: Statement | undefined): boolean =>
    one?.kind === 'await' &&
    subexpressions(one.pattern).some(
      (part) => part.kind === 'some' || part.kind === 'count' || (part.kind === 'binary' && part.operator === 'or'),
    );
  const isWaiting = (one: Statement): boolean =>
    one.kind === 'await' ||
    one.kind === 'label' ||
    (one.kind === 'if' && one.otherwise.length === 0 && one.body.at(-1)?.kind === 'stop') ||
    (one.kind === 'call' && VERBS.of(one.name).includes('waiting'));
  const waitsAfter = (i: number): Body =>
    body.slice(
      i + 1,
      body.findIndex((one, at) => at > i && !isWaiting(one)),
    );
  const at = body.findIndex((one, i) =>
    one.kind === 'parallel'
      ? waitsAfter(i).some(isEarly) || leavesOut(waitsAfter(i), one.branches)
      : one.kind === 'for-all' && one.parallel && waitsAfter(i).some(isEarly),
  );
  const several = body[at];
  return several ? [...body.slice(0, at), ...inParallel([[several], body.slice(at + 1)], several.span)] : body;
}

/**
 * "The fitter, working independently, starts as soon as the notice arrives" runs beside the steps before. It waits only for
 * the one of them that sends the notice.
 */
export function withOwnPace(part: Part, context: TextContext): Part {
  const isOwn = mainAtoms(part.frame).some(({ remarks }) =>
    remarks.some(({ text }) => wordsOf(text).some((_, at, words) => FLOW.at(words, at, 'independently'))),
  );
  const sent = (frame: Frame): Frame => {
    const what =
      isAtom(frame) && means(frame, 'arriving', 'obtaining')
        ? (mentionAs(frame, 'object') ?? subjectOf(frame))
        : undefined;
    const earlier = context.stepEvents.filter(({ event, awaited }) => !awaited && event.at.start < frame.span.start);
    const stepEvent =
      what &&
      (earlier.findLast(({ things }) => things[1]?.some(({ noun }) => noun === what.noun)) ??
        stepEventsNamedBy(what, earlier, context).at(-1));
    return stepEvent
      ? {
          ...stepEvent.event,
          ...wordingFrom(frame),
          at: { start: frame.span.start, end: frame.span.end },
          modal: undefined,
          tense: 'perfect',
        }
      : { ...frame };
  };
  // The copies have no entry in `uses`, so they are read as steps whatever the sentence was taken for.
  return isOwn ? { ...part, cues: ['meanwhile'], frame: rewritten(part.frame, { frame: sent }) } : part;
}

/**
 * "The desk logs it, later checks it and files it. The porter sets off as soon as it is logged": he does not wait for the
 * rest. Undefined where the steps simply follow.
 */
export function besideLaterSteps(
  { frame }: Part,
  { passage }: Sentence,
  flow: Flow,
  body: Body,
  context: TextContext,
): Flow | undefined {
  const link = frame.kind === 'link' && frame.marker === 'after' ? frame : undefined;
  const isPrompt = link && wordsOf(passage.text).some((_, at, words) => FLOW.at(words, at, 'prompt'));
  const [stepEvent, second] =
    link && isPrompt
      ? mainAtoms(link.subordinate).flatMap((atom) => earlierMatchingSteps(atom, context).slice(-1))
      : [];
  const at = flow.findIndex((own) =>
    own.some((one) => one.kind === 'call' && one.at.start === stepEvent?.event.at.start),
  );
  const steps = flow.slice(at).flat();
  const cut = steps.findIndex((one) => one.kind === 'call' && one.at.start === stepEvent?.event.at.start) + 1;
  const doersOf = (own: Body): string[] => callsIn(own).flatMap(({ args }) => args.slice(0, 1).flatMap(namesIn));
  const later = steps.slice(cut);
  const isOthers = doersOf(later).length > 0 && doersOf(body).every((doer) => !doersOf(later).includes(doer));
  return at >= 0 && !second && isOthers
    ? [...flow.slice(0, at), steps.slice(0, cut), inParallel([later, body], frame.span)]
    : undefined;
}

/** "While it is being packed, the office writes the bill" is done beside the packing. As a test after it, it would never hold. */
export function duringEarlierStep(part: Part, flow: Flow, context: TextContext): Part {
  const { frame } = part;
  if (frame.kind !== 'link' || frame.marker !== 'while' || !frame.fronted) return part;
  // "While she is doing this, …", "while that is happening, …"
  const isOfThis = (one: Atom): boolean =>
    (means(one, 'light') ? mentionAs(one, 'object') : means(one, 'happening') ? subjectOf(one) : undefined)?.pronoun ===
    'this';
  if (mainAtoms(frame.subordinate).some(isOfThis)) return { ...part, cues: ['meanwhile'], frame: frame.main };
  const atoms = mainAtoms(frame.main);
  const isFree = atoms.every(
    (atom) => atom.kind === 'event' && atom.modal !== 'shall' && !isInRules(atom.verb, context),
  );
  const test = isFree ? subordinateCondition(frame, context) : undefined;
  const [going] = mainAtoms(frame.subordinate);
  const fact =
    test?.kind === 'unary' && test.operator === 'being'
      ? test.operand
      : going?.tense === 'progressive'
        ? test
        : undefined;
  const isLast =
    fact?.kind === 'apply' && callsIn(flow.at(-1) ?? []).some(({ name }) => participle(name) === fact.name);
  return isLast ? { ...part, cues: ['meanwhile'], frame: frame.main } : part;
}
