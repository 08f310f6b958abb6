// One sentence of a document: what it is for, and what it adds to the flow.

import type { Passage } from '../documents/document.js';
import { type Clause, chainOf, clausesIn } from '../english/clauses/clause.js';
import { piecesOf } from '../english/clauses/pieces.js';
import { isTooLong, type Reading, readSentence } from '../english/clauses/read.js';
import type { Body, Expression } from '../language/tree.js';
import { statementsIn } from '../language/walk.js';
import { LIMITS } from '../source/limits.js';
import { movesOf } from './clauses.js';
import { isCommentary } from './commentary.js';
import { commentOf } from './comments.js';
import { conditionOf } from './conditions.js';
import { type Context, statement, type Use } from './context.js';
import { isAboutProcess } from './control.js';
import { declare, declareListedValues } from './declarations/declare.js';
import type { Move } from './moves.js';
import { declareTransition } from './transitions.js';
import { isStative } from './verbs.js';

export interface Telling {
  readonly use: Use;
  readonly moves: readonly Move[];
}

const asksSomething = (clause: Clause, context: Context): boolean =>
  chainOf(clause).some(
    (one) =>
      /^(must|shall)$/.test(one.modal ?? '') ||
      (one.form === 'imperative' &&
        !isStative(one) &&
        !isCommentary(one, context) &&
        !isAboutProcess(one, context) &&
        context.vocabulary.isListed(one.verb)),
  );

function notUnderstood(passage: Passage, why: string, mentions: readonly Expression[], context: Context): Telling {
  context.findings.push({
    code: 'not-understood',
    severity: 'warning',
    message: `${why}, so it is kept as text and nothing checks it`,
    span: passage.span,
    hint: 'say who does what in a short sentence of its own, as in "The clerk signs the form."',
  });
  const body = [statement(context, passage.span, { kind: 'unknown', text: passage.text, mentions })];
  return { use: 'not-understood', moves: [{ kind: 'next', body }] };
}

/** What an "if so" or "otherwise" after this clause would answer: what it asks, or what it says may be so. */
function questionIn(clause: Clause, isStep: boolean, context: Context): Expression | undefined {
  const asked = clausesIn(clause).findLast(
    (one) =>
      one !== clause &&
      (one.marker === 'whether' ||
        (/^(if|that)$/.test(one.marker) && chainOf(clause).some(({ complement }) => complement === one))),
  );
  const supposed = clause.complement?.marker === 'that' ? clause.complement : clause;
  const said = isStep || clause.form === 'fragment' ? asked : (asked ?? supposed);
  return said && conditionOf({ ...said, conjuncts: [] }, context);
}

const bodyOf = (move: Move): Body => (move.kind === 'repeat' ? [] : move.body);

function movesIn(
  clause: Clause,
  { cues, doubtful }: Reading,
  tail: (() => Body) | undefined,
  context: Context,
): Move[] {
  context.discourse.read(clause, cues.includes('otherwise'));
  if (cues.includes('aside')) return [];
  declareListedValues(clause, context);
  const { question } = context.open;
  const moves = movesOf(clause, cues, tail, context);
  const statements = statementsIn(moves.flatMap(bodyOf));
  if (doubtful) for (const { id } of statements) context.doubtful.add(id);
  context.open.question = questionIn(clause, statements.length > 0, context);
  return moves.map((move) =>
    question && move.kind !== 'trigger' && move.kind !== 'repeat' ? { ...move, question } : move,
  );
}

/** A question is no step. It leaves a condition for the answers after it. */
function asked([reading]: readonly Reading[], context: Context): Telling {
  if (reading) context.discourse.read(reading.clause);
  const yesOrNo = reading && !/^(what|how|why|who|where|when|which)\b/i.test(reading.passage.text);
  context.open.question = yesOrNo ? conditionOf(reading.clause, context) : undefined;
  return { use: 'commentary', moves: [] };
}

/** A bare "Yes:" or "Otherwise:" over a list. */
function answered(sentence: Passage, tail: (() => Body) | undefined, context: Context): Telling {
  const cues = piecesOf(sentence).flatMap((piece) => piece.cues);
  const kind = cues.find(
    (cue) => cue === 'otherwise' || cue === 'in-that-case' || cue === 'meanwhile' || cue === 'alternatively',
  );
  if (!kind || !tail) return { use: 'commentary', moves: [] };
  const { question } = context.open;
  const body = tail();
  context.open.question = undefined;
  return { use: 'step', moves: [{ kind, body, ...(question && { question }) }] };
}

function useOf(moves: readonly Move[], declares: boolean): Use {
  const own = statementsIn(moves.flatMap(bodyOf));
  if (own.some(({ kind }) => kind !== 'expect') || moves.some(({ kind }) => kind === 'trigger' || kind === 'repeat'))
    return 'step';
  return own.length > 0 ? 'expectation' : declares ? 'declaration' : 'commentary';
}

/** `tail` gives the statements of the list that the sentence leads into. It is called at most once. */
export function tell(sentence: Passage, tail: (() => Body) | undefined, context: Context): Telling {
  context.discourse.beginSentence();
  context.open.sentence = sentence;
  if (isTooLong(sentence))
    return notUnderstood(sentence, `this sentence has more than ${LIMITS.sentenceWords} words`, [], context);
  if (declareTransition(sentence, context)) return { use: 'step', moves: [] };
  const readings = readSentence(sentence, {
    ...context.grammar,
    expectsOrders: context.voice === 'instructing' && context.open.listed === true,
  });
  if (/\?\W*(\(.*\))?$/.test(sentence.text) && !readings.some(({ clause }) => clause.adverbials.length > 0))
    return asked(readings, context);
  if (readings.length === 0) return answered(sentence, tail, context);
  const known = context.discourse.terms.length;
  const declared = context.declarations.length;
  let declares = false;
  const moves = readings.flatMap((reading, i) => {
    const { declared, rest } = reading.cues.includes('aside')
      ? { declared: false, rest: reading.clause }
      : declare(reading.clause, context);
    declares ||= declared;
    return rest ? movesIn(rest, reading, i === readings.length - 1 ? tail : undefined, context) : [];
  });
  const rule = context.declarations[declared];
  if (rule && declares && rule.comments.length === 0)
    context.declarations[declared] = { ...rule, comments: commentOf(sentence.text) };
  const use = useOf(moves, declares);
  const asks = readings.some(({ clause, cues }) => !cues.includes('aside') && asksSomething(clause, context));
  if (use !== 'commentary' || !asks || tail) return { use, moves };
  const mentions = context.discourse.terms.slice(known).filter(({ kind }) => kind !== 'anything');
  return notUnderstood(
    sentence,
    'this sentence asks for something that could not be read as a step or a rule',
    mentions,
    context,
  );
}
