import { unsureIn } from '../../compiler/answers/unsure.js';
import { counted } from '../../source/counted.js';
import { InputError } from '../../source/finding.js';
import { inert } from '../../source/inert.js';
import { Lines } from '../../source/position.js';
import { showQuestion } from '../../views/terminal/question.js';
import { painter } from '../../views/terminal/style.js';
import { hasColour } from '../colour.js';
import { blame } from '../failure.js';
import { labelOf, STANDARD_INPUT } from '../files.js';
import { compileOpened, exitCodeOf, openDocument } from '../open.js';
import type { ReadingOptions } from '../options.js';
import { author } from './author.js';
import { runInterview } from './interview.js';
import { program } from './program.js';
import type { Respondent } from './respondent.js';
import { questionJson, showUnsure, unsureJson } from './show.js';

interface AskOptions extends ReadingOptions {
  readonly with?: string;
  readonly unsure?: boolean;
}

function respondentFor(path: string, options: AskOptions): Respondent | undefined {
  if (path === STANDARD_INPUT && options.with)
    throw new InputError('answers are kept beside a file, and standard input is none');
  if (options.with) return program(options.with);
  const isAttended =
    process.stdin.isTTY && process.stdout.isTTY && options.format === 'text' && path !== STANDARD_INPUT;
  return isAttended ? author({ input: process.stdin, output: process.stdout }) : undefined;
}

async function ask(path: string, options: AskOptions): Promise<number> {
  const [respondent, paint] = [respondentFor(path, options), painter(hasColour(process.stdout))];
  const say = (words: string): boolean => (options.format === 'json' ? process.stderr : process.stdout).write(words);
  const opened = await openDocument(path, options);
  const compilation = await (respondent
    ? runInterview({ path, opened, options, respondent, paint, say })
    : compileOpened(opened, options));
  const { questions, result } = compilation;
  const [file, lines, unsure] = [labelOf(path), new Lines(result.text), unsureIn(compilation)];
  if (options.format === 'json') {
    const sentences = options.unsure ? unsure.map((one) => unsureJson(file, lines, one)) : [];
    const references = questions.map((question) => questionJson(file, lines, question));
    process.stdout.write(`${JSON.stringify([...references, ...sentences])}\n`);
  } else {
    if (!respondent) {
      for (const question of questions) say(`${showQuestion(file, lines, question, paint)}\n`);
      for (const one of unsure) say(`${showUnsure(file, lines, one, paint)}\n`);
    }
    const doubts = unsure.length > 0 ? ` ${counted(unsure.length, 'sentence')} may be misread.` : '';
    say(`${inert(file)}: ${counted(questions.length, 'open question')}.${doubts}\n`);
  }
  return exitCodeOf(file, result);
}

export const askCommand = (path: string, options: AskOptions): Promise<number> =>
  ask(path, options).catch((error) => Promise.reject(blame(labelOf(path), error)));
