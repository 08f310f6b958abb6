// Each section as declarations: its procedure, its demons and reactions, its actions and its rules.

import { linksOf, mentionAs, mentionsIn } from '../../english/frames/walk.js';
import { type Element, type Section, sentencesIn } from '../../english/layout/layout.js';
import { isFlowWord } from '../../english/lexicon/flow.js';
import { participle } from '../../english/participle.js';
import { safeName } from '../../language/names.js';
import { type Body, type Call, type Declaration, type Expression, type Parameter, THING } from '../../language/tree.js';
import { expressionsOf, mapBodies, statementsIn, subexpressions } from '../../language/walk.js';
import { memoised } from '../../source/memo.js';
import type { Span } from '../../source/span.js';
import { bySpan, contains } from '../../source/span.js';
import { withLostLoops } from '../doubts/lost-loops.js';
import { namesIn } from '../expressions.js';
import { isBackground } from '../logic/events.js';
import { isInRules } from '../logic/rule-words.js';
import type { Method } from '../setting/sections.js';
import { stepEventAt } from '../setting/step-event-index.js';
import type { TextContext } from '../setting/text-context.js';
import { awaiting, rewriteBody, statement } from '../statements.js';
import { withActivities } from './activities.js';
import { withKindsCounted } from './attempt-rules.js';
import { withAimsLast } from './branch-extent.js';
import { withCases } from './cases.js';
import { withSharedChoices, withSharedLoops } from './choices.js';
import { withEarlyWaits, withFirstDone } from './concurrency.js';
import { withContents } from './contents.js';
import { readElements } from './elements.js';
import { withJumpingWaitsAsTests, withLabels, withResubmissions, withRework, withStops } from './jumps.js';
import { withLeftovers } from './leftovers.js';
import { withMissedSteps } from './missed-steps.js';
import { withEntrySteps } from './mode-entry.js';
import { isListOfRequirements } from './process-starts.js';
import { withRefusalsEnded } from './refusals.js';
import { withOpenLoops } from './repetitions.js';
import { withSchedules } from './schedules.js';
import { emptySection, hasBegun, type Process } from './section-state.js';
import { isOfOneOccasion, withoutIdleLoops, withoutInnerLoops, withoutPlacemarkers } from './single-case.js';
import { withNextItems, withSkips } from './skips.js';
import { machineIn, withUnreadMoves } from './transitions.js';

const doneRegardless = memoised((stepEvents: TextContext['stepEvents']) =>
  stepEvents.filter(({ sentence }) =>
    sentence.frames.parts.some(
      ({ cues, frame }) =>
        cues.includes('regardless') ||
        linksOf(frame).some(({ marker, fronted }) => marker === 'regardless' && fronted) ||
        mentionsIn(frame).some(({ modifiers }) => modifiers.some(({ word }) => isFlowWord(word, 'refused'))),
    ),
  ),
);

/** `ended` holds the things of which some condition or rule asks whether they are finished. */
function finishBody(body: Body, ended: ReadonlySet<string>, context: TextContext): Body {
  const isCheck = (verb: string): boolean =>
    ['inspect', 'check', 'compare', 'send'].includes(context.domain.verbs.get(verb)?.name ?? '');
  // "Starts it within an hour" says when it starts, and not how long it runs. "Boarding begins, and takes an hour"
  // is one step, unless some other step waits for its end.
  const isStarted = ({ at, args: [, object], takes }: Call): boolean =>
    [stepEventAt({ at }, context.stepEvents)].some(
      (stepEvent) =>
        stepEvent &&
        isBackground(stepEvent) &&
        object !== undefined &&
        ((takes !== undefined && !stepEvent.event.deadline && stepEvent.fillers[0] !== undefined) ||
          namesIn(object).some((name) => ended.has(name))),
    );
  const single = context.hasRules
    ? withoutIdleLoops(
        body,
        (name) =>
          context.teams.all.some((one) => one.name === name) || !isInRules(name.split('_').at(-1) ?? '', context),
      )
    : body;
  const decided = withOpenLoops(
    withCases(
      withNextItems(
        withSkips(
          withoutInnerLoops(
            withSharedChoices(withAimsLast(withMissedSteps(withJumpingWaitsAsTests(withSharedLoops(single))))),
          ),
        ),
      ),
      context.domain,
    ),
    context,
  );
  const isForAll = (span: Span): boolean =>
    doneRegardless(context.stepEvents).some(({ sentence }) => contains(sentence.passage.span, span));
  const ending = withRefusalsEnded(decided, isForAll, context);
  const settled = withFirstDone(
    withLabels(withStops(withRework(context.hasRules ? ending : withResubmissions(ending, isCheck), isCheck))),
  );
  const inner = rewriteBody(settled, (one) => [
    mapBodies(one, (own) =>
      one.kind === 'if' || one.kind === 'parallel' ? withActivities(withFirstDone(own), isStarted) : withFirstDone(own),
    ),
  ]);
  return withContents(withActivities(context.hasRules ? withEarlyWaits(inner) : inner, isStarted), context);
}

/** Whether these steps themselves bring about what the pattern waits for. */
const raises = (body: Body, pattern: Expression): boolean =>
  subexpressions(pattern).some((fact) => {
    const [object] = fact.kind === 'apply' ? fact.args.slice(1, 2).flatMap(namesIn) : [];
    const nounOf = (name: string): string | undefined => name.split('_').at(-1);
    const fits = ({ args }: Call): boolean =>
      !object ||
      (args[1]?.kind === 'hole' && args[1].candidates.length > 1) ||
      args.slice(1).flatMap(namesIn).map(nounOf).includes(nounOf(object));
    return statementsIn(body).some(
      (one) => one.kind === 'call' && fact.kind === 'apply' && fact.name === participle(one.name) && fits(one),
    );
  });

/** Steps that keep a counter and never wait are done for one occasion at a time, unless the text has several doers. */
function isInTurn(body: Body, { hasRules, sharing }: TextContext): boolean {
  const steps = statementsIn(body);
  const isInstant = steps.every((one) => !['await', 'wait', 'parallel'].includes(one.kind) && !('takes' in one));
  return (
    hasRules && !sharing.crowd && isInstant && steps.some((one) => one.kind === 'set' && one.value.kind === 'binary')
  );
}

interface Heading {
  readonly name: string;
  readonly span: Span;
  readonly onCall: boolean;
  readonly parameters: readonly Parameter[];
}

/**
 * A process as declarations. If the steps after a "whenever" raise its trigger themselves, they are a procedure beside
 * the demon, and not its body.
 */
function declarationsOf(
  { name, opening, flow, isApart }: Process,
  heading: Heading,
  ended: ReadonlySet<string>,
  context: TextContext,
): Declaration[] {
  const finish = (body: Body): Body => finishBody(body, ended, context);
  const [own = [], ...later] = flow;
  const isBeside =
    opening !== undefined &&
    !opening.reaction &&
    own.length > 0 &&
    raises(later.flat(), opening.pattern) &&
    (opening.recurring || isApart === true);
  const comments = name === undefined ? [] : [name];
  const steps = opening ? finish(isBeside ? own : flow.flat()) : [];
  const demons = opening
    ? [
        {
          ...statement(opening.span, {
            kind: 'whenever',
            pattern: opening.pattern,
            body: opening.reaction ? steps : withSchedules(steps, context),
            ...((opening.reaction || isInTurn(steps, context)) && { reaction: true as const }),
            ...(opening.guard && { guard: opening.guard }),
          }),
          comments,
        },
      ]
    : [];
  const body = withSchedules(finish(opening ? (isBeside ? later.flat() : []) : flow.flat()), context);
  const span = name === undefined ? heading.span : (body[0]?.span ?? heading.span);
  return [
    ...demons,
    ...(body.length > 0
      ? [
          {
            ...heading,
            kind: 'procedure',
            span,
            comments,
            name: name === undefined ? heading.name : safeName(name),
            body,
          } as const,
        ]
      : []),
  ];
}

/** A demon as a procedure that waits for its one occasion. */
function demonAsProcedure(process: Process): Process {
  const { opening, flow } = process;
  return opening && !opening.recurring
    ? { flow: [[awaiting(withoutPlacemarkers(opening.pattern))], ...flow] }
    : process;
}

function parametersOf({ purpose }: Method, body: Body, { discourse }: TextContext): Parameter[] {
  const object = discourse.thingOf(mentionAs(purpose, 'object'));
  const [doer] = statementsIn(body).flatMap((one) => (one.kind === 'call' && one.args[0] ? namesIn(one.args[0]) : []));
  const actor = discourse.things.find(({ name }) => name === doer && name !== object?.name);
  return [actor ?? { name: 'actor', type: THING }, object ?? { name: 'object', type: THING }].map(({ name, type }) => ({
    name,
    type,
    optional: false,
    span: purpose.span,
  }));
}

export function proceduresIn(sections: readonly Section[], context: TextContext): Declaration[] {
  const methods = [...context.procedures.methods.values()];
  const drafts = sections.flatMap((section) => {
    const own = methods.filter((method) => section.elements.includes(method.elements[0] as Element));
    const elements = section.elements.filter((element) => !own.some((method) => method.elements.includes(element)));
    const heading = {
      name: context.procedures.names.get(section) ?? '',
      span: section.span,
      onCall: section.called,
      parameters: [],
    };
    const main = readElements(
      elements,
      emptySection({
        nested: section.called,
        machine: machineIn(elements, context),
        isListOfRequirements: isListOfRequirements(elements, context),
      }),
      context,
    );
    // With no other steps beside it, "To obtain a lease, …" is what the section is about, and needs no caller.
    const hasSteps = hasBegun(main.open) || main.closed.length > 0;
    const told = own.map((method) => {
      const state = readElements(method.elements, emptySection({ nested: true }), context);
      return {
        state,
        heading: {
          name: method.name,
          span: method.purpose.span,
          onCall: hasSteps || context.stepEvents.some(({ verb }) => context.procedures.methods.get(verb) === method),
          parameters: parametersOf(method, state.open.flow.flat(), context),
        },
      };
    });
    return [{ state: main, heading }, ...told];
  });
  const nodes = drafts.flatMap(({ state }) => [
    ...state.declarations,
    ...statementsIn([...state.closed, state.open].flatMap(({ flow }) => flow.flat())),
  ]);
  const ended = new Set(
    nodes
      .flatMap(expressionsOf)
      .flatMap(subexpressions)
      .flatMap((part) => (part.kind === 'apply' && part.name === 'finished' ? namesIn(part) : [])),
  );
  const processes = drafts.flatMap(({ state }) => [...state.closed, state.open]).filter(({ flow }) => flow.length > 0);
  const isOfPeople = context.people.compared.length > 0 || context.sharing.crowd !== undefined;
  const isOnce =
    processes.length === 1 && (isOfPeople || drafts.some(({ state }) => state.declarations.some(isOfOneOccasion)));
  const declarations = drafts.flatMap(({ state, heading }) => [
    ...withUnreadMoves(state.declarations, sections),
    ...[...state.closed, state.open].flatMap((process) =>
      declarationsOf(isOnce ? demonAsProcedure(process) : process, heading, ended, context),
    ),
  ]);
  const sentences = sections
    .flatMap(({ elements }) => sentencesIn(elements))
    .sort((a, b) => bySpan(a.passage, b.passage));
  const whole = withLostLoops(withKindsCounted(withEntrySteps(declarations, context), context), context);
  return withLeftovers(whole, sentences, context);
}
