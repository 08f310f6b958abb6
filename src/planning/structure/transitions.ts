// The moves of a state machine. Each is an action, which may be taken whenever its conditions hold.

import { isCharted } from '../../english/charts/frames.js';
import type { Atom, Frame, Link, Part } from '../../english/frames/frame.js';
import { framesIn, isAtom, mainAtoms, membersOf, roleOf, subjectOf } from '../../english/frames/walk.js';
import { type Element, type Section, type Sentence, sentencesIn } from '../../english/layout/layout.js';
import { participle } from '../../english/participle.js';
import type { Body, Declaration, Expression } from '../../language/tree.js';
import { memoised } from '../../source/memo.js';
import { isChecked } from '../doubts/checked.js';
import { junction } from '../expressions.js';
import { eventNamed } from '../logic/events.js';
import { isScaled } from '../logic/states.js';
import { stepsOf } from '../logic/steps.js';
import { isMoment } from '../logic/triggers.js';
import { matchingSteps } from '../setting/matching-steps.js';
import { stepEventsNamedBy } from '../setting/step-events.js';
import type { TextContext } from '../setting/text-context.js';
import { rewriteBody, withUnread } from '../statements.js';
import { isActivity, isDenied } from '../uses/claims.js';
import { unforced } from './flow.js';
import { withLabels } from './jumps.js';
import { isRequirement, speaksOfStates } from './process-starts.js';

/** In a `chart` every step is a move. Among `modes`, only those that name a state are. */
export type MachineStyle = 'chart' | 'modes';

const hasChart = (frame: Frame): boolean => framesIn(frame).filter(isAtom).some(isCharted);

const isChart = (sentences: readonly Sentence[]): boolean =>
  sentences.some(({ frames }) => frames.parts.some(({ frame }) => hasChart(frame)));

export function machineIn(elements: readonly Element[], context: TextContext): MachineStyle | undefined {
  const sentences = sentencesIn(elements);
  if (isChart(sentences)) return 'chart';
  // Several who follow the same steps do so in order, whatever states those steps name.
  if (context.sharing.crowd) return undefined;
  const parts = sentences.flatMap(({ frames }) => frames.parts.filter((part) => speaksOfStates(part, context)));
  if (parts.length < 2) return undefined;
  const hasStart = [...context.uses].some(
    ([atom, use]) =>
      use.kind === 'declaration' &&
      use.form === 'start' &&
      (context.enumerations.changeIn(atom) || atom.kind !== 'comparison'),
  );
  return hasStart ? 'modes' : undefined;
}

export function isTransition(
  part: Part,
  sentence: Sentence,
  machine: MachineStyle | undefined,
  context: TextContext,
): boolean {
  const atoms = mainAtoms(part.frame);
  const uses = atoms.map((atom) => context.uses.get(atom)?.kind);
  // What is done in some state is a move, however much it may look like a description.
  const isInState =
    hasChart(part.frame) ||
    (machine === 'modes' &&
      part.frame.kind === 'link' &&
      speaksOfStates(part, context) &&
      atoms.every((atom) => isActivity(atom) && !isDenied(atom)));
  if (!uses.includes('step')) return isInState && uses.every((use) => use === 'commentary');
  const isOrder = atoms.every(({ tense }) => tense === 'order');
  return (
    atoms.some((atom) => (context.enumerations.changeIn(atom)?.from.length ?? 0) > 0) ||
    (machine === 'chart' && (!isOrder || hasChart(part.frame))) ||
    (machine === 'modes' && !isOrder && !isRequirement(part, sentence) && speaksOfStates(part, context))
  );
}

/**
 * "If the board approves it" is done as a part of the move. "Once it has been inspected", where another sentence
 * inspects it, is only tested.
 */
function markerOf({ marker, subordinate }: Link, sentence: Sentence, context: TextContext): Link['marker'] {
  const others = context.stepEvents.filter(
    (stepEvent) => stepEvent.sentence !== sentence && stepEvent.event.tense !== 'perfect',
  );
  const isEnacted = (atom: Atom): boolean => {
    if (!isActivity(atom) || isDenied(atom) || atom.times || atom.deadline || atom.tense === 'progressive')
      return false;
    const done = matchingSteps(atom, others, context);
    if (atom.tense === 'perfect' || atom.tense === 'past') return done.length === 0;
    return (
      !atom.passive || marker === 'when' || (!isScaled(participle(atom.verb)) && done.every(({ awaited }) => awaited))
    );
  };
  const atoms = mainAtoms(subordinate);
  if (!['if', 'only-if', 'when', 'after', 'whenever'].includes(marker) || !atoms.some(isActivity)) return marker;
  return atoms.every(isEnacted) ? 'after' : 'if';
}

function withCauses(frame: Frame, sentence: Sentence, context: TextContext): Frame {
  if ('operands' in frame)
    return { ...frame, operands: frame.operands.map((one) => withCauses(one, sentence, context)) };
  if (frame.kind !== 'link') return frame;
  const { subordinate } = frame;
  const main = withCauses(frame.main, sentence, context);
  // "On approval" is an approving, and "on the first of the month" a time that comes.
  const [noun] = subordinate.kind === 'nominal' && isMoment(frame) ? membersOf(subordinate.filler) : [];
  if (noun && stepEventsNamedBy(noun, context.stepEvents, context).length === 0) {
    const event = noun.verb === noun.noun ? undefined : eventNamed(noun, mainAtoms(main).map(subjectOf)[0]);
    return event ? { ...frame, subordinate: event, main } : { ...frame, marker: 'reason', main };
  }
  // "When the van arrives and the order is packed" is a cause and a test.
  const parts = subordinate.kind === 'and' && frame.marker !== 'unless' ? subordinate.operands : [subordinate];
  return parts.reduceRight<Frame>(
    (inner, one) => ({
      ...frame,
      subordinate: one,
      marker: markerOf({ ...frame, subordinate: one }, sentence, context),
      main: inner,
    }),
    main,
  );
}

/** The waits and tests over all of a body, as its guard. */
function hoistGuard(body: Body): { guard: Expression | undefined; body: Body } {
  const [first, ...rest] = body;
  if (first?.kind === 'await')
    return ((inner) => ({ ...inner, guard: junction('and', [first.pattern, inner.guard]) }))(hoistGuard(rest));
  const isMove = ({ kind }: Body[number]): boolean => kind === 'set';
  const tests = body.filter((one) => one.kind === 'if' && one.otherwise.length === 0);
  const test =
    tests.find(
      (one) =>
        one.kind === 'if' && rewriteBody(one.body, (inner) => (isMove(inner) ? [] : [inner])).length < one.body.length,
    ) ?? tests[0];
  const at = test ? body.indexOf(test) : -1;
  if (test?.kind !== 'if' || body.slice(0, at).some(isMove)) return { guard: undefined, body };
  const inner = hoistGuard(body.toSpliced(at, 1, ...test.body));
  return { ...inner, guard: junction('and', [test.condition, inner.guard]) };
}

export function actionsOf({ frame }: Part, sentence: Sentence, context: TextContext): Declaration[] {
  // "From Draft to Open, and from Open to Closed" is two moves.
  const isFromState = (one: Frame): boolean =>
    isAtom(one) && roleOf(one, 'from') !== undefined && context.enumerations.changeIn(one) !== undefined;
  const isSeveral =
    frame.kind === 'and' &&
    ((frame.operands.every(({ kind }) => kind === 'link') && !hasChart(frame)) || frame.operands.every(isFromState));
  return (isSeveral ? frame.operands : [frame]).flatMap((one) => {
    const steps = stepsOf(withCauses(one, sentence, context), {
      ...context,
      enacted: true,
      subordinate: hasChart(one) || mainAtoms(one).every((atom) => context.uses.get(atom)?.kind === 'commentary'),
    });
    const { guard, body } = hoistGuard(withLabels(rewriteBody(steps, (step) => [unforced(step)])));
    const { span } = sentence.passage;
    return body.length > 0
      ? [{ kind: 'action', name: '', parameters: [], ...(guard && { guard }), body, comments: [], span } as const]
      : [];
  });
}

const unreadMovesIn = memoised((sections: readonly Section[]) =>
  sections
    .map(({ elements }) => sentencesIn(elements))
    .filter(isChart)
    .flat()
    .filter(({ frames }) => frames.binding && frames.parts.every(({ frame }) => frame.kind === 'opaque'))
    .map(({ passage }) => passage.text),
);

/** A move that was not read may be the very one that breaks a rule. */
export function withUnreadMoves(declarations: readonly Declaration[], sections: readonly Section[]): Declaration[] {
  const unread = unreadMovesIn(sections);
  return declarations.map((one) => (isChecked(one) ? withUnread(one, unread) : one));
}
