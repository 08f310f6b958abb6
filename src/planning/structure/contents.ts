// What a step asks, checks or does its work by, as terms and patterns where it was only quoted.

import type { Event, Frame } from '../../english/frames/frame.js';
import { framesIn, linksOf, mainAtoms, mainFrames, mentionAs, roleOf } from '../../english/frames/walk.js';
import { gerund } from '../../english/participle.js';
import { safeName } from '../../language/names.js';
import type { Body, Call, Expression, Statement } from '../../language/tree.js';
import { conjuncts, expressionsOf, statementsIn, subexpressions } from '../../language/walk.js';
import { index } from '../../source/memo.js';
import { contains } from '../../source/span.js';
import { conditionOf } from '../logic/conditions.js';
import { makeTrue } from '../logic/effects.js';
import { termOf } from '../logic/terms.js';
import { stepEventAt } from '../setting/step-event-index.js';
import type { StepEvent } from '../setting/step-events.js';
import type { TextContext } from '../setting/text-context.js';
import { rewriteBody, statement } from '../statements.js';
import { isActivity, isDenied, means } from '../uses/claims.js';
import { outerLinks } from './additions.js';

const relationsIn = (pattern: Expression): string[] =>
  subexpressions(pattern).flatMap((part) => (part.kind === 'apply' ? [part.name] : []));

const testsOf = index((test: Statement) => expressionsOf(test).flatMap(relationsIn));

/** It has no clause inside another. As a pattern, more than that is too often misread. */
const isPlain = (frame: Frame): boolean =>
  framesIn(frame).every((one) => 'operands' in one || mainFrames(frame).includes(one));

/** What "checks whether it is signed" finds out. A later test of the same shows that well enough. */
function resultOf(call: Call, { event }: StepEvent, tests: Body, context: TextContext): Statement[] {
  const { content } = event;
  const isAsked = content?.kind === 'whether' || (content?.kind === 'that' && means(event, 'asking', 'ensuring'));
  const value = content && isAsked && isPlain(content.frame) ? conditionOf(content.frame, context) : undefined;
  if (!content || !value || subexpressions(value).some(({ kind }) => kind === 'opaque' || kind === 'anything'))
    return [];
  // The question may have been taken for another sentence's.
  if (subexpressions(value).some((part) => part.kind === 'apply' && !contains(content.span, part.at))) return [];
  const isTestedLater = (name: string): boolean => testsOf(tests, name).some(({ span }) => span.start > call.at.start);
  // "Make sure that it is shut", with no word of what to do if it is not, leaves it shut.
  const facts =
    means(event, 'ensuring') && event.tense === 'order' && !relationsIn(value).some(isTestedLater)
      ? conjuncts(value).map(makeTrue)
      : [];
  if (facts.length > 0 && facts.every(({ length }) => length > 0)) return facts.flat();
  return !relationsIn(value).every(isTestedLater)
    ? [statement(content.span, { kind: 'let', name: safeName(`${call.name} result`), value })]
    : [];
}

/** "Asks the porter to lock the gate" has `to_lock gate`, and "ends it by sending a BYE" has `by_sending bye`. */
function withAction(call: Call, word: 'to' | 'by', frame: Frame, context: TextContext): Call {
  const object = isActivity(frame) && !frame.passive && !isDenied(frame) ? roleOf(frame, 'object') : undefined;
  const value = termOf(object?.filler, context);
  if (
    !isActivity(frame) ||
    value.kind === 'anything' ||
    (object?.filler.kind === 'coordination' && object.filler.conjunction !== 'and')
  )
    return call;
  const [verb = '', ...particles] = frame.verb.split(' ');
  const name = safeName([word, word === 'by' ? gerund(verb) : verb, ...particles].join(' '));
  const isShown = (note: string): boolean => note.endsWith(frame.text) && saysNoMore(frame);
  return {
    ...call,
    extras: [...call.extras, { word: name, value }],
    annotations: call.annotations.filter((note) => !isShown(note)),
  };
}

function saysNoMore(event: Event): boolean {
  const object = mentionAs(event, 'object');
  return object !== undefined && !object.logical && !object.possessor && object.span.end === event.span.end;
}

function withActions(call: Call, { event, sentence }: StepEvent, context: TextContext): Call {
  const asked =
    event.content?.kind === 'infinitive' && means(event, 'directing', 'appointing') ? event.content.frame : undefined;
  const way = sentence.frames.parts
    .flatMap(({ frame }) => linksOf(frame))
    .find(({ marker, main }) => marker === 'by' && mainAtoms(main)[0]?.at.start === event.at.start)?.subordinate;
  const requested = asked ? withAction(call, 'to', outerLinks(asked).core, context) : call;
  return way && call.annotations.some((note) => note.endsWith(way.text))
    ? withAction(requested, 'by', way, context)
    : requested;
}

export function withContents(body: Body, context: TextContext): Body {
  const tests = statementsIn(body).filter(({ kind }) => kind !== 'call');
  return rewriteBody(body, (one) => {
    const stepEvent = one.kind === 'call' ? stepEventAt(one, context.stepEvents) : undefined;
    if (one.kind !== 'call' || !stepEvent) return [one];
    const result = resultOf(one, stepEvent, tests, context);
    const annotations = one.annotations.filter((note) => result.length === 0 || note !== stepEvent.event.content?.text);
    return [withActions({ ...one, annotations }, stepEvent, context), ...result];
  });
}
