import { existsSync, realpathSync } from 'node:fs';
import { appended } from '../../compiler/answers/answer.js';
import type { Compilation } from '../../compiler/compile.js';
import type { Question } from '../../compiler/questions.js';
import { counted } from '../../source/counted.js';
import { type Finding, InputError } from '../../source/finding.js';
import { inert } from '../../source/inert.js';
import { Lines } from '../../source/position.js';
import { showFinding } from '../../views/terminal/findings.js';
import { showQuestion } from '../../views/terminal/question.js';
import { painter } from '../../views/terminal/style.js';
import { answersPathOf, loadAnswers } from '../answers.js';
import { hasColour } from '../colour.js';

import { blame } from '../failure.js';
import { labelOf, STANDARD_INPUT, writeWhole } from '../files.js';
import { compileOpened, exitCodeOf, type Opened, openDocument } from '../open.js';
import type { ReadingOptions } from '../options.js';
import { author, program, type Respondent } from './respondent.js';

interface AskOptions extends ReadingOptions {
  readonly with?: string;
}

const paint = painter(hasColour(process.stdout));

const jsonOf = (file: string, lines: Lines, { reference, span, options }: Question): object => ({
  file,
  line: lines.positionOf(span.start).line,
  ...reference,
  span,
  options,
});

/** The errors and warnings that an answer brought. */
function broughtBy(before: Compilation, after: Compilation): Finding[] {
  const keyOf = ({ code, span, severity }: Finding): string => `${code} ${severity} ${span.start}`;
  const known = new Set(before.result.findings.map(keyOf));
  return after.result.findings.filter(
    (one) => one.severity !== 'note' && one.code !== 'ambiguous-reference' && !known.has(keyOf(one)),
  );
}

/** Compiles again after each answer, since one answer may settle other questions, or raise them. */
async function interview(
  path: string,
  opened: Opened,
  respondent: Respondent,
  options: AskOptions,
): Promise<Compilation> {
  const { text } = opened.document;
  const [lines, file] = [new Lines(text), answersPathOf(path)];
  const say = (words: string): boolean => (options.format === 'json' ? process.stderr : process.stdout).write(words);
  const asked = new Set<number>();
  let compilation = await compileOpened(opened, options);
  let saved = 0;
  for (;;) {
    const [question, ...others] = compilation.questions.filter(({ span }) => !asked.has(span.start));
    if (!question) break;
    asked.add(question.span.start);
    say(`${paint('dim', `Question ${asked.size} of ${asked.size + others.length}`)}\n`);
    say(showQuestion(path, lines, question, paint));
    const reply = await respondent(question, { ...jsonOf(path, lines, question), text });
    if (reply === 'stop') break;
    if (options.with) say(reply === 'skip' ? 'Not answered.\n' : `Answered: ${inert(reply.means)}\n`);
    say('\n');
    if (reply === 'skip') continue;
    // Read afresh, as the user may have edited it meanwhile.
    const content = appended((await loadAnswers(path)).text, [{ ...question.reference, ...reply }]);
    writeWhole([[existsSync(file) ? realpathSync(file) : file, content]]);
    saved++;
    const before = compilation;
    compilation = await compileOpened({ ...opened, answers: await loadAnswers(path) }, options);
    for (const finding of broughtBy(before, compilation))
      say(`${paint('bold', 'With that answer:')}\n${showFinding(path, lines, finding, paint)}\n`);
  }
  if (saved > 0) say(`Saved ${counted(saved, 'answer')} in ${inert(file)}.\n`);
  return compilation;
}

async function ask(path: string, options: AskOptions): Promise<number> {
  if (path === STANDARD_INPUT && options.with)
    throw new InputError('answers are kept beside a file, and standard input is none');
  const isAttended =
    process.stdin.isTTY && process.stdout.isTTY && options.format === 'text' && path !== STANDARD_INPUT;
  const respondent = options.with
    ? program(options.with)
    : isAttended
      ? author({ input: process.stdin, output: process.stdout })
      : undefined;
  const opened = await openDocument(path, options);
  const { questions, result } = await (respondent
    ? interview(path, opened, respondent, options)
    : compileOpened(opened, options));
  const [file, lines] = [labelOf(path), new Lines(result.text)];
  if (options.format === 'json') {
    process.stdout.write(`${JSON.stringify(questions.map((question) => jsonOf(file, lines, question)))}\n`);
  } else {
    if (!respondent)
      for (const question of questions) process.stdout.write(`${showQuestion(file, lines, question, paint)}\n`);
    process.stdout.write(`${inert(file)}: ${counted(questions.length, 'open question')}.\n`);
  }
  return exitCodeOf(file, result);
}

export const askCommand = (path: string, options: AskOptions): Promise<number> =>
  ask(path, options).catch((error) => Promise.reject(blame(labelOf(path), error)));
