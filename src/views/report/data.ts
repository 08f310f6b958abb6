// What the report's script is given.
import type { Acceptance } from '../../compiler/answers/answer.js';
import type { Compilation } from '../../compiler/compile.js';
import type { Question } from '../../compiler/questions.js';
import type { Result } from '../../compiler/result.js';
import { type TracedLine, tracedLines } from '../../compiler/traced.js';
import { namesIn } from '../../compiler/wording.js';
import type { Process } from '../../exports/flow/process.js';
import { processesOf } from '../../exports/flow/processes.js';
import { printProgram } from '../../language/print.js';
import type { Declaration } from '../../language/tree.js';
import type { Moment } from '../../meta/evaluation.js';
import type { Finding } from '../../source/finding.js';
import { sentenceAt } from '../../source/sentences.js';
import { excerpt, type Span } from '../../source/span.js';
import { type Summary, summarise } from '../summary.js';

export interface AnswersText {
  /** The name of the answers file, and what it holds so far. */
  readonly name: string;
  readonly text: string;
}

export interface Acquired {
  readonly title: string;
  readonly entries: readonly { readonly text: string; readonly span: Span }[];
}

export interface ReportData {
  readonly title: string;
  readonly result: Omit<Result, 'steps'>;
  readonly summary: Summary;
  readonly lines: readonly TracedLine[];
  readonly questions: readonly Question[];
  /** The findings that are not questions, the gravest first, each with the entry that would accept it. */
  readonly remarks: readonly (Finding & { readonly acceptance: Acceptance })[];
  readonly replay: readonly Moment[];
  readonly processes: readonly Process[];
  readonly objects: readonly { readonly type: string; readonly names: readonly string[] }[];
  readonly domain: readonly Acquired[];
  readonly answers: AnswersText;
}

const GRAVITY: readonly Finding['severity'][] = ['error', 'warning', 'note'];

const DOMAIN: readonly (readonly [title: string, ...kinds: Declaration['kind'][]])[] = [
  ['Rules', 'prohibition', 'duty', 'constraint', 'property', 'unknown-rule'],
  ['Types', 'type', 'enumeration'],
  ['Relations', 'relation', 'derive', 'constant'],
  ['Verbs that the library does not list', 'routine'],
  ['At the start', 'initially'],
];

const acquiredIn = (declarations: readonly Declaration[]): Acquired[] =>
  DOMAIN.map(([title, ...kinds]) => ({
    title,
    entries: declarations
      .filter(({ kind }) => kinds.includes(kind))
      .map((one) => ({ text: printProgram({ declarations: [{ ...one, comments: [] }] }).trim(), span: one.span })),
  })).filter(({ entries }) => entries.length > 0);

export function dataOf(compilation: Compilation, title: string, answers: AnswersText): ReportData {
  const { program, questions, replay, background } = compilation;
  const { steps: _, ...result } = compilation.result;
  const asked = new Set(questions.map(({ span }) => span.start));
  const remarks = result.findings
    .filter(({ code, span }) => code !== 'ambiguous-reference' || !asked.has(span.start))
    .map((one) => ({
      ...one,
      acceptance: { sentence: excerpt(result.text, sentenceAt(result.sentences, one.span)), accept: one.code },
    }))
    .sort((a, b) => GRAVITY.indexOf(a.severity) - GRAVITY.indexOf(b.severity));
  return {
    title,
    result,
    summary: summarise(compilation),
    lines: tracedLines(program, result.sentences),
    questions,
    remarks,
    replay,
    processes: processesOf(program, background, namesIn(result)),
    objects: program.declarations.filter((one) => one.kind === 'object'),
    domain: acquiredIn(program.declarations),
    answers,
  };
}
