// Puts a use case's extension, such as "3a", into the main steps after the step that it branches from.
import { isFlowWord } from '../../english/lexicon/flow.js';
import { VERBS } from '../../english/lexicon/senses.js';
import type { Body, Statement } from '../../language/tree.js';
import { bodiesOf, expressionsOf, mapBodies, statementsIn } from '../../language/walk.js';
import { keyOf } from '../expressions.js';
import { stepLabel } from '../logic/control.js';
import { impliedStop, inParallel, rewriteBody, statement } from '../statements.js';
import { endsOrJumps, type Flow } from './branch-extent.js';
import { withExitsFirst } from './jumps.js';

const isLabel = (one: Statement, step: string): boolean => one.kind === 'label' && one.label === stepLabel(step);

const isCheck = (one: Statement): boolean =>
  one.kind === 'call' && (VERBS.of(one.name).includes('asking') || isFlowWord(one.name, 'work'));

/** It comes after the step and its earlier extensions. In "reviews it and signs it", it comes of the review. */
function placeAfter(body: Body, from: number): number {
  const isLater = (one: Statement, at: number): boolean =>
    at > from &&
    (one.kind === 'stop' ||
      one.kind === 'expect' ||
      (one.kind !== 'if' && statementsIn([one]).some(({ kind }) => kind === 'label')));
  const end = body.some(isLater) ? body.findIndex(isLater) : body.length;
  const check = body.findIndex((one, at) => at > from && at < end && isCheck(one));
  const next = body.findIndex((one, at) => at > check && at < end && one.kind === 'call');
  return check >= 0 && next >= 0 ? next : end;
}

/** At whatever depth the step stands. */
function afterStep(body: Body, step: string, extension: Body): Body | undefined {
  const from = body.findIndex((one) => isLabel(one, step));
  if (from >= 0) return body.toSpliced(placeAfter(body, from), 0, ...extension);
  const at = body.findIndex((one) => bodiesOf(one).some((inner) => afterStep(inner, step, extension)));
  const outer = body[at];
  return (
    outer &&
    body.with(
      at,
      mapBodies(outer, (inner) => afterStep(inner, step, extension) ?? inner),
    )
  );
}

const wordsIn = (statements: Body): string[] =>
  statements
    .flatMap((one) => [one.kind === 'call' ? one.name : '', ...expressionsOf(one).map(keyOf), ...one.annotations])
    .flatMap((text) => text.match(/\p{L}{3,}/gu) ?? [])
    .map((word) => word.slice(0, 5));

/** A word that more steps have says nothing of which one is meant. */
const MOST_STEPS_WITH_A_WORD = 3;

/** The last numbered step with the rarest word of the condition: "if the credit would be exceeded" leaves the credit check. */
function stepSpokenOf(steps: Body, extension: Body): string | undefined {
  const labels = steps.flatMap((one, at) =>
    one.kind === 'label' ? [{ number: one.label.replace(/\D+/, ''), at }] : [],
  );
  const words = labels.map(({ at }, i) =>
    wordsIn(steps.slice(at, labels[i + 1]?.at).filter(({ kind }) => kind === 'call')),
  );
  const asked = wordsIn(extension.filter(({ kind }) => kind === 'if'));
  const spread = (word: string): number => words.filter((step) => step.includes(word)).length;
  const rarest = Math.min(...asked.map(spread).filter((count) => count > 0), MOST_STEPS_WITH_A_WORD);
  return labels[words.findLastIndex((step) => asked.some((word) => step.includes(word) && spread(word) <= rarest))]
    ?.number;
}

/** "She may press Cancel. The till returns her card" is done as a whole, or not at all. */
export function asOneOption(body: Body): Body {
  const [first, ...rest] = body;
  if (first?.force !== 'may' || (rest.length === 0 && !callsOff(first))) return body;
  const { force: _, ...step } = first;
  return [statement(first.span, { kind: 'choose', options: [[step, ...rest], []] })];
}

const callsOff = (one: Statement): boolean =>
  one.kind === 'call' && (isFlowWord(one.name, 'refusing') || isFlowWord(one.name, 'cancelling'));

/** An extension that calls the case off, and does not say where to go on, ends it. */
function withEnd(extension: Body): Body {
  const ended = (way: Body): Body => {
    const last = way.findLast((one) => callsOff(one) && !one.force);
    return endsOrJumps(way) ? way : last ? [...way, impliedStop(last.span)] : withEnd(way);
  };
  return endsOrJumps(extension)
    ? extension
    : extension.map((one, i) => (i === extension.length - 1 ? mapBodies(one, ended) : one));
}

export interface Departure {
  /** The number of the step that it leaves; empty if it names none. */
  readonly step: string;
  /** It can come at any time, up to that step. */
  readonly anytime: boolean;
}

/** One that no step leads to comes last, before the end. */
export function withExtension(flow: Flow, { step, anytime }: Departure, told: Body): Flow {
  // "Step 2" means that of the main steps, though an extension numbers its own.
  const plain = rewriteBody(told, (one) =>
    one.kind === 'label' && /^step_\d+$/.test(one.label) ? [] : [mapBodies(one, withExitsFirst)],
  );
  const steps = flow.flat();
  const end = steps.findLastIndex(({ kind }) => kind !== 'stop' && kind !== 'expect') + 1;
  const [first] = steps;
  if (anytime && first) {
    const limit = steps.findIndex((one) => isLabel(one, step));
    const at = limit > 0 ? limit : end;
    const from = steps.findIndex(({ kind }) => kind !== 'expect');
    const beside = inParallel([steps.slice(from, at), withEnd(plain)], first.span);
    return [...steps.slice(0, from), ...beside, ...steps.slice(at)].map((one) => [one]);
  }
  const placed = afterStep(steps, step || (stepSpokenOf(steps, plain) ?? ''), withEnd(plain));
  return (placed ?? steps.toSpliced(end, 0, ...plain)).map((one) => [one]);
}
