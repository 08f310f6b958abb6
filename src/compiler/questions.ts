// The references that only the author can settle, each with what its answers would change.
import { safeName } from '../language/names.js';
import { printExpression } from '../language/print.js';
import { statementLines } from '../language/print-statement.js';
import type { Expression, Hole, Program, Statement } from '../language/tree.js';
import {
  expressionsOf,
  mapBodies,
  mapExpression,
  mapExpressions,
  statementsIn,
  subexpressions,
} from '../language/walk.js';
import type { Decision } from '../meta/evaluation.js';
import { groupBy } from '../source/collections.js';
import type { Finding } from '../source/finding.js';
import { sentenceAt } from '../source/sentences.js';
import type { Span } from '../source/span.js';
import type { Reference } from './answers/answer.js';
import type { Places } from './answers/places.js';
import type { Result } from './result.js';

export interface Option {
  /** What an answer says to choose it. */
  readonly means: string;
  /** It is what the specification has now. */
  readonly current: boolean;
  /** Where the text last spoke of it, which tells namesakes apart. */
  readonly mention: Span | undefined;
  /** The statements that rest on the reference, as they would then read. */
  readonly statements: readonly string[];
}

export interface Question {
  readonly reference: Reference;
  /** Where the phrase stands, and where its sentence does. */
  readonly span: Span;
  readonly sentence: Span;
  readonly options: readonly Option[];
}

export interface Compiled {
  readonly result: Result;
  readonly program: Program;
  readonly holes: readonly Hole[];
  readonly meanings: ReadonlyMap<number, Expression>;
}

const isQuestion = ({ code, severity }: Finding): boolean => code === 'ambiguous-reference' && severity !== 'note';

const keyOf = ({ start, end }: Span): string => `${start} ${end}`;

/** The first line of a statement, or the line of it that differs from `other`'s. */
function headOf(statement: Statement, other: Statement): string {
  const linesOf = (one: Statement): string[] =>
    statementLines(mapBodies({ ...one, comments: [], annotations: [] }, () => [])).map(({ text }) => text.trim());
  const [own, others] = [linesOf(statement), linesOf(other)];
  return own.find((line, i) => line !== others[i]) ?? '';
}

/** For each hole, the later ones that took their meaning from it, as "it" does from an earlier "it". */
function dependentHoles({ holes, meanings }: Compiled): Map<number, Hole[]> {
  const meant = (term: Expression): string => printExpression((term.kind === 'hole' && meanings.get(term.id)) || term);
  return groupBy(holes, (hole) => {
    const source = hole.candidates.find(({ term }) => meant(term) === meant(hole))?.term;
    return source?.kind === 'hole' ? [source.id] : [];
  });
}

/** The most consequential first: those on which the most statements rest. */
export function questionsOf(compiled: Compiled, places: Places): Question[] {
  const { result, program, holes, meanings } = compiled;
  const heirs = dependentHoles(compiled);
  const things = new Map(result.things.map((thing) => [thing.id, thing]));
  const decisions = groupBy(result.decisions, ({ kind, span }) => [`${kind} ${keyOf(span)}`]);
  const holesAt = groupBy(holes, ({ span }) => [keyOf(span)]);
  const uses = groupBy(statementsIn(program), (one) =>
    expressionsOf(one)
      .flatMap(subexpressions)
      .map(({ span }) => keyOf(span)),
  );

  function optionsFor(hole: Hole, { candidates }: Decision): Option[] {
    const family = new Set([hole]);
    for (const { id } of family) for (const heir of heirs.get(id) ?? []) family.add(heir);
    const spans = new Set([...family].map(({ span }) => keyOf(span)));
    const now = printExpression(meanings.get(hole.id) ?? hole);
    const meaning = (name: string, statement: Statement): Statement =>
      mapExpressions(statement, (whole) =>
        mapExpression(whole, (part) =>
          spans.has(keyOf(part.span)) && printExpression(part) === now ? { kind: 'name', name, span: part.span } : part,
        ),
      );
    const resting = [...new Set([...spans].flatMap((span) => uses.get(span) ?? []))];
    return candidates.flatMap(({ thing, verdict }) => {
      const { name, mentions = [] } = things.get(thing) ?? {};
      if (!name || (verdict !== 'chosen' && verdict !== 'possible')) return [];
      const statements = resting.map((one) => headOf(meaning(thing, one), meaning('', one))).filter(Boolean);
      const mention = mentions.findLast(({ end }) => end <= hole.span.start);
      return { means: safeName(name) === thing ? name : thing, current: verdict === 'chosen', mention, statements };
    });
  }

  const weight = ({ options }: Question): number => options[0]?.statements.length ?? 0;
  return result.findings
    .filter(isQuestion)
    .flatMap(({ span }) => {
      const hole = holesAt.get(keyOf(span))?.[0];
      const decision = decisions.get(`${hole?.form} ${keyOf(span)}`)?.[0];
      const options = hole && decision ? optionsFor(hole, decision) : [];
      return hole && options.length > 0
        ? { reference: places.referenceTo(hole), span, sentence: sentenceAt(result.sentences, span), options }
        : [];
    })
    .sort((a, b) => weight(b) - weight(a));
}
