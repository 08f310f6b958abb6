// What matters only where others can come between two steps: what each has seen, what a step changes, and which steps are one.

import type { Atom } from '../../english/frames/frame.js';
import { framesIn, isAtom, membersOf, roleOf, subjectRole, withInner } from '../../english/frames/walk.js';
import { INTERACTION_WORDS } from '../../english/lexicon/interactions.js';
import { participle } from '../../english/participle.js';
import { safeName } from '../../language/names.js';
import type { Application, Body, Call, Expression, Statement } from '../../language/tree.js';
import { participantsOf, statementsIn, subexpressions } from '../../language/walk.js';
import { selection } from '../../source/memo.js';
import { contains } from '../../source/span.js';
import { keyOf, likeliest, named, namesIn } from '../expressions.js';
import { isInRules } from '../logic/rule-words.js';
import { stepEventOf } from '../setting/step-event-index.js';
import { type StepEvent, stepEventsNamedBy } from '../setting/step-events.js';
import type { TextContext } from '../setting/text-context.js';
import { callsIn, rewriteBody, statement } from '../statements.js';
import { means } from '../uses/claims.js';
import { atomicityIn } from './crowd.js';
import { atomically } from './turns.js';

/** The nouns of the things that some names stand for, and of the things that those belong to. */
function nounsOf(names: readonly string[], { discourse }: TextContext): string[] {
  const things = discourse.things.filter(({ name }) => names.includes(name));
  return things.flatMap(({ words }) => words.split(' of ')).map((words) => words.split(' ').at(-1) ?? '');
}

/** Whether a step looks at what a condition asks about. */
function looksAt(one: Statement, condition: Expression, context: TextContext): boolean {
  const event = stepEventOf(one, context.stepEvents)?.event;
  if (!event || !means(event, 'reading', 'asking')) return false;
  const seen = framesIn(event)
    .filter(isAtom)
    .flatMap(({ roles }) => roles.filter(({ name }) => name !== 'actor' || event.content))
    .flatMap(({ filler }) => membersOf(filler))
    .flatMap(withInner);
  const asked = [
    ...nounsOf(namesIn(condition), context),
    ...subexpressions(condition).flatMap((part) => (part.kind === 'apply' ? [part.name] : [])),
  ];
  const isOfState =
    seen.some(({ senses }) => senses.includes('state')) &&
    context.enumerations.all.some(({ relation }) => asked.includes(relation));
  return (
    isOfState ||
    nounsOf(
      seen.flatMap((mention) => context.discourse.thingOf(mention)?.name ?? []),
      context,
    ).some((noun) => asked.includes(noun))
  );
}

/** "Check whether it is free. Take the lock. If it was free, …" acts on what was seen, and not on how things are by then. */
export function withRememberedTests(body: Body, context: TextContext): Body {
  const at = body.findIndex(
    (one, i) => one.kind === 'if' && one.condition.kind !== 'name' && isRecalled(body, i, one.condition, context),
  );
  const test = body[at];
  if (test?.kind !== 'if') return body;
  const look = lookBefore(body, at, test.condition, context);
  const name = safeName(`seen ${body.slice(0, at).filter(({ kind }) => kind === 'let').length || ''}`);
  const remembered = statement(test.condition.span, { kind: 'let', name, value: test.condition });
  return withRememberedTests(
    body.with(at, { ...test, condition: named(name, test.condition.span) }).toSpliced(look + 1, 0, remembered),
    context,
  );
}

/** In "checks the register and, if the flat is vacant, …", the check is of the flat. */
const lookBefore = (body: Body, at: number, condition: Expression, context: TextContext): number =>
  body.findLastIndex((one, i) => {
    const next = body[i + 1];
    const isTested = i + 1 < at && next?.kind === 'if' && keyOf(next.condition) === keyOf(condition);
    return (
      i < at &&
      (looksAt(one, condition, context) || (isTested && means(stepEventOf(one, context.stepEvents)?.event, 'reading')))
    );
  });

function isRecalled(body: Body, at: number, condition: Expression, context: TextContext): boolean {
  const look = lookBefore(body, at, condition, context);
  const between = body.slice(look + 1, at);
  // "The one who has marked it" asks what was done since.
  const isOfLaterStep = statementsIn(between).some(
    (one) =>
      one.kind === 'call' &&
      subexpressions(condition).some(
        (part) => part.kind === 'apply' && part.name === participle(one.name) && part.args.length > 1,
      ),
  );
  return look >= 0 && !isOfLaterStep && between.some(({ kind }) => kind !== 'label');
}

const markedAtomic = selection<StepEvent>(({ event }) => event.marks.includes('atomically'));

/** The states of one thing that the steps test, and that none of them changes in so many words. */
function unchangedIn(body: Body, context: TextContext): Application[] {
  const all = statementsIn(body);
  const factsOf = (expression: Expression): Application[] =>
    subexpressions(likeliest(expression)).filter((part) => part.kind === 'apply');
  const changed = new Set(
    all
      .flatMap((one) =>
        one.kind === 'assert' || one.kind === 'delete'
          ? factsOf(one.pattern)
          : one.kind === 'set'
            ? factsOf(one.target)
            : [],
      )
      .map(({ name }) => name),
  );
  const tests = all.flatMap((one) =>
    one.kind === 'if' && one.condition.kind === 'apply' ? factsOf(one.condition) : [],
  );
  return tests.filter(
    ({ name, args }) =>
      args.length === 1 &&
      !changed.has(name) &&
      !context.stepEvents.some(({ verb }) => name.startsWith(verb) || name === participle(verb)),
  );
}

/** "If the slot is free, book it" leaves it free no longer, and neither is a job pending once it is marked as done. */
export function withImpliedChanges(body: Body, context: TextContext): Body {
  const isAbout = (call: Call, { args }: Application): boolean =>
    nounsOf(participantsOf(call).slice(1).flatMap(namesIn), context).some((noun) =>
      nounsOf(args.flatMap(namesIn), context).includes(noun),
    );
  const isMarking = (call: Call): boolean => {
    const event = stepEventOf(call, context.stepEvents)?.event;
    return (
      event !== undefined &&
      means(event, 'classifying', 'changing') &&
      (event.result ?? roleOf(event, 'as', 'to')) !== undefined
    );
  };
  return unchangedIn(body, context).reduce((all, fact) => {
    const calls = statementsIn(all)
      .filter((one) => one.kind === 'call')
      .filter((one) => isAbout(one, fact));
    const guarded = statementsIn(all).flatMap((one) =>
      one.kind === 'if' && keyOf(one.condition) === keyOf(fact) ? statementsIn(one.body) : [],
    );
    const isWanted = INTERACTION_WORDS.of(fact.name).includes('available');
    const change =
      calls.find((one) => isMarking(one) && !one.annotations.some((note) => note.endsWith(fact.name))) ??
      [...calls, ...callsIn(guarded).filter(({ name }) => isInRules(name, context))].find(
        (one) => isWanted && guarded.includes(one),
      );
    return rewriteBody(all, (one) =>
      change && one.kind === 'call' && one.at === change.at
        ? atomically([one, statement(one.span, { kind: 'delete', pattern: fact })])
        : [one],
    );
  }, body);
}

/** The steps that a sentence says are one. If it names none, they are those of the sentence before. Numbers are not read. */
export function stepsNamedBy(atom: Atom, context: TextContext): StepEvent[] {
  const earlier = context.stepEvents.filter(({ event }) => event.at.start < atom.at.start);
  const subjects = membersOf(subjectRole(atom)?.filler);
  if (subjects.some(({ suffix }) => suffix.length > 0)) return [];
  const told = subjects.flatMap((one) => stepEventsNamedBy(one, context.stepEvents, context).slice(0, 1));
  return told.length > 1 ? told : earlier.filter(({ sentence }) => sentence === earlier.at(-1)?.sentence);
}

const uniting = selection<Atom>((atom) => atomicityIn(atom) === 'one');

/** "In the same indivisible action" joins a step to the one before. "The check and the entry are one step" joins those two. */
export function withAtomicSteps(body: Body, context: TextContext): Body {
  const holds = (one: Statement, { event }: StepEvent): boolean =>
    statementsIn([one]).some(({ span }) => contains(span, event.at));
  const marked = markedAtomic(context.stepEvents).map((stepEvent) =>
    context.stepEvents.filter(({ sentence, event }) => sentence === stepEvent.sentence && !means(event, 'waiting')),
  );
  const united = uniting(context.atoms).filter((atom) => context.uses.has(atom));
  return [...marked, ...united.map((atom) => stepsNamedBy(atom, context))].reduce((all, stepEvents) => {
    const isIn = (one: Statement): boolean => stepEvents.some((stepEvent) => holds(one, stepEvent));
    const [first, last] = [all.findIndex(isIn), all.findLastIndex(isIn)];
    const from = all[first - 1]?.kind === 'await' ? first - 1 : first;
    // What the last call changes belongs to it.
    const to = last + 1 + all.slice(last + 1).findIndex((one) => one.span !== all[last]?.span || one.kind === 'call');
    const inner = all.slice(from, Math.max(to, last + 1));
    const whole =
      inner[0] &&
      statement(inner[0].span, {
        kind: 'atomic',
        body: rewriteBody(inner, (one) => (one.kind === 'atomic' ? one.body : one.kind === 'label' ? [] : [one])),
      });
    return first < 0 || !whole ? all : all.toSpliced(from, inner.length, whole);
  }, body);
}
