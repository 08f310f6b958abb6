// What the report's script is given.
import type { Acceptance } from '../../compiler/answers/answer.js';
import { sentenceNamer } from '../../compiler/answers/places.js';
import type { Compilation } from '../../compiler/compile.js';
import type { Question } from '../../compiler/questions.js';
import type { Result } from '../../compiler/result.js';
import { type TracedLine, tracedLines } from '../../compiler/traced.js';
import { namesIn } from '../../compiler/wording.js';
import { Labels } from '../../exports/flow/labels.js';
import type { Process } from '../../exports/flow/process.js';
import { processesOf } from '../../exports/flow/processes.js';
import { domainOf } from '../../language/domain.js';
import { printProgram } from '../../language/print.js';
import type { Declaration } from '../../language/tree.js';
import type { Finding } from '../../source/finding.js';
import type { Span } from '../../source/span.js';
import { remarksIn, type Summary, summarise } from '../summary.js';
import { type ReplayStep, replaySteps } from './replay.js';
import { rulesIn, type ShownRule } from './rules.js';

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
  readonly result: Omit<Result, 'steps' | 'rules'>;
  readonly summary: Summary;
  readonly lines: readonly TracedLine[];
  readonly questions: readonly Question[];
  /** The findings that are not questions, the gravest first, each with the entry that would accept it. */
  readonly remarks: readonly (Finding & { readonly acceptance: Acceptance })[];
  readonly replay: readonly ReplayStep[];
  readonly rules: readonly ShownRule[];
  readonly processes: readonly Process[];
  readonly objects: readonly { readonly type: string; readonly names: readonly string[] }[];
  readonly domain: readonly Acquired[];
  readonly answers: AnswersText;
}

const GRAVITY: readonly Finding['severity'][] = ['error', 'warning', 'note'];

const DOMAIN: readonly (readonly [title: string, ...kinds: Declaration['kind'][]])[] = [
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
  const { steps: _steps, rules: _rules, ...result } = compilation.result;
  const [names, entryFor] = [namesIn(result), sentenceNamer(result)];
  const remarks = remarksIn(compilation)
    .map((one) => ({
      ...one,
      acceptance: { ...entryFor(one.span), accept: one.code },
    }))
    .sort((a, b) => GRAVITY.indexOf(a.severity) - GRAVITY.indexOf(b.severity));
  return {
    title,
    result,
    summary: summarise(compilation),
    lines: tracedLines(program, result.sentences),
    questions,
    remarks,
    replay: replaySteps(replay, program, new Labels(domainOf([...background, program]), names)),
    rules: rulesIn(compilation),
    processes: processesOf(program, background, names),
    objects: program.declarations.filter((one) => one.kind === 'object'),
    domain: acquiredIn(program.declarations),
    answers,
  };
}
