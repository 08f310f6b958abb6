// A section falls into episodes: its own procedure, and a demon for each trigger that starts something afresh.

import type { Block } from '../documents/document.js';
import { participle } from '../english/participle.js';
import type { Body, Declaration, Expression, Parameter } from '../language/tree.js';
import { statementsIn, subexpressions } from '../language/walk.js';
import type { Span } from '../source/span.js';
import { withCases } from './cases.js';
import { commented } from './comments.js';
import { type Context, statement } from './context.js';
import { type Flow, join, mentions } from './flow.js';
import { withLabels, withStops } from './jumps.js';
import type { Move, Repetition, Trigger } from './moves.js';
import { claim } from './outline.js';
import { withRework } from './rework.js';

export interface Episode {
  readonly name: string;
  readonly span: Span;
  readonly comments: readonly string[];
  readonly parameters: readonly Parameter[];
  readonly onCall: boolean;
  /** It stands inside a statement, so nothing in it starts a demon of its own. */
  readonly nested: boolean;
  readonly flow: Flow;
  /** Its main steps are over, and a number such as 3a now marks a way out of step 3. */
  extending?: boolean;
  trigger?: Trigger & { readonly comments: readonly string[] };
}

export const episode = (name: string, span: Span, particulars: Partial<Episode> = {}): Episode => ({
  name,
  span,
  comments: [],
  parameters: [],
  onCall: false,
  nested: false,
  flow: [],
  ...particulars,
});

export const hasBegun = ({ flow, trigger }: Episode): boolean =>
  trigger !== undefined || flow.some((body) => body.some(({ kind }) => kind !== 'label'));

/** The loop takes in the sentences since its item was first handled; with no item, the last sentence. */
function repeat(flow: Flow, { loop, item, whole, from }: Repetition, { doubtful }: Context): void {
  const first = item === undefined ? -1 : flow.findIndex((body, i) => i >= flow.length - 6 && mentions(body, item));
  const numbered = flow.findIndex((body) => body.some((one) => one.kind === 'label' && one.label === from));
  const repeated = flow.splice(numbered >= 0 ? numbered : whole ? 0 : first).flat();
  const looped = loop(repeated);
  // How far back it reaches is then a guess.
  if (first < 0 && numbered < 0) for (const { id } of statementsIn(looped)) doubtful.add(id);
  flow.push(looped);
}

function demon(
  trigger: Trigger,
  body: Body,
  comments: readonly string[],
  context: Context,
): Extract<Declaration, { kind: 'whenever' }> {
  return { ...statement(context, trigger.span, { kind: 'whenever', pattern: trigger.pattern, body }), comments };
}

const finished = (body: Body, context: Context): Body =>
  withLabels(withStops(withRework(withCases(body, context.vocabulary.domain), context)), context);

/** `comments` hold the sentence that the move comes from. */
export function advance(into: Episode, move: Move, comments: readonly string[], context: Context): void {
  if (move.kind === 'repeat') repeat(into.flow, move, context);
  else if (move.kind !== 'trigger') join(into.flow, { ...move, body: commented(move.body, comments) }, context);
  else if (!hasBegun(into) && !into.nested && !into.onCall) {
    into.trigger = { ...move, comments };
    into.flow.push(move.body);
  } else if (move.recurring && move.body.length > 0)
    context.declarations.push(demon(move, finished(move.body, context), comments, context));
  else into.flow.push(commented([...move.waits, ...move.body], comments));
}

/** Whether these steps themselves bring about what the pattern waits for. */
function raises(body: Body, pattern: Expression): boolean {
  const events = new Set(subexpressions(pattern).flatMap((part) => (part.kind === 'apply' ? [part.name] : [])));
  return statementsIn(body).some((one) => one.kind === 'call' && events.has(participle(one.name)));
}

/** Declares what an episode has gathered. A "whenever" that the steps after it raise is a rule beside them. */
export function conclude({ name, span, comments, parameters, onCall, flow, trigger }: Episode, context: Context): void {
  const [own = [], ...later] = flow;
  const apart = trigger?.recurring === true && own.length > 0 && raises(later.flat(), trigger.pattern);
  if (trigger)
    context.declarations.push(
      demon(trigger, finished(apart ? own : flow.flat(), context), [...comments, ...trigger.comments], context),
    );
  const body = trigger ? (apart ? finished(later.flat(), context) : []) : finished(flow.flat(), context);
  if (body.length > 0)
    context.declarations.push({
      kind: 'procedure',
      name,
      span,
      comments: trigger ? [] : comments,
      parameters,
      onCall,
      body,
    });
}

/** An episode of the same section that has a name of its own. */
export const sequelOf = (name: string, span: Span, context: Context): Episode =>
  episode(claim(name, context.names), span);

/** Reads some blocks apart from the flow around them. */
export type Narrator = (blocks: readonly Block[], span: Span, context: Context) => Body;
