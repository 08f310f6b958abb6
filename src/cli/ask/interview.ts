// Puts the open questions one by one. It compiles again after each answer, since one may settle others, or raise them.
import { type Answer, AnswerError, type Correction, type Reading, rewordingOf } from '../../compiler/answers/answer.js';
import { type Unsure, unsureIn } from '../../compiler/answers/unsure.js';
import type { Compilation } from '../../compiler/compile.js';
import type { Question } from '../../compiler/questions.js';
import { statementsBySentence } from '../../compiler/statements.js';
import { counted } from '../../source/counted.js';
import type { Finding, InputError } from '../../source/finding.js';
import { inert } from '../../source/inert.js';
import { Lines } from '../../source/position.js';
import { sentenceIndex } from '../../source/sentences.js';
import { showFinding } from '../../views/terminal/findings.js';
import { showQuestion } from '../../views/terminal/question.js';
import type { Paint } from '../../views/terminal/style.js';
import { answersPathOf, loadAnswers, saveAnswer } from '../answers.js';
import { compileOpened, type Opened } from '../open.js';
import type { ReadingOptions } from '../options.js';
import type { Reply, Respondent } from './respondent.js';
import { questionJson, showStatements, showUnsure, unsureJson } from './show.js';

export interface Interview {
  readonly path: string;
  readonly opened: Opened;
  readonly options: ReadingOptions & { readonly with?: string };
  readonly respondent: Respondent;
  readonly paint: Paint;
  say(words: string): void;
}

/** The errors and warnings that an answer brought. */
function broughtBy(before: Compilation, after: Compilation): Finding[] {
  const keyOf = ({ code, span, severity }: Finding): string => `${code} ${severity} ${span.start}`;
  const known = new Set(before.result.findings.map(keyOf));
  return after.result.findings.filter(
    (one) => one.severity !== 'note' && one.code !== 'ambiguous-reference' && !known.has(keyOf(one)),
  );
}

async function compileWith({ path, opened, options }: Interview, ...more: Answer[]): Promise<Compilation> {
  const saved = await loadAnswers(path);
  const answers = { ...saved, answers: [...saved.answers, ...more] };
  const locate = (error: AnswerError): InputError => (more.includes(error.answer) ? error : saved.locate(error));
  return compileOpened({ ...opened, answers: { ...answers, locate } }, options);
}

async function meaningOf(question: Question, lines: Lines, interview: Interview): Promise<Reply<Answer>> {
  const { path, options, respondent, paint, say } = interview;
  say(showQuestion(path, lines, question, paint));
  const reply = await respondent.choose(question, { ...questionJson(path, lines, question), text: lines.text });
  if (options.with && reply !== 'stop') say(reply === 'skip' ? 'Not answered.\n' : `Answered: ${inert(reply.means)}\n`);
  return typeof reply === 'string' ? reply : { ...question.reference, ...reply };
}

/** Shows what a correction gives, and asks whether to keep it. */
async function tryOut(answer: Correction, { span }: Unsure, interview: Interview): Promise<Reply<'keep' | 'again'>> {
  const { options, respondent, paint, say } = interview;
  try {
    const { result, program } = await compileWith(interview, answer);
    const index = sentenceIndex(result.sentences, span);
    const { use = 'commentary', sure = false } = result.sentences[index] ?? {};
    const statements = statementsBySentence(program, result.sentences).get(index) ?? [];
    if (options.with && 'reads' in answer) say(`Offered: ${inert(answer.reads)}\n`);
    say(`That gives${sure ? '' : ', though not for sure'}:\n${showStatements({ use, statements }, paint)}`);
    return await respondent.approve({ sure, use });
  } catch (error) {
    if (!(error instanceof AnswerError)) throw error;
    say(`${paint('error', 'That cannot be used:')} ${inert(error.message)}\n`);
    return 'again';
  }
}

async function correctionOf(unsure: Unsure, lines: Lines, interview: Interview): Promise<Reply<Answer>> {
  const { path, options, respondent, paint, say } = interview;
  say(showUnsure(path, lines, unsure, paint));
  const json = { ...unsureJson(path, lines, unsure), text: lines.text };
  for (let draft: Reading | undefined; ; ) {
    const reading = await respondent.correct(unsure, json, draft);
    if (typeof reading === 'string') return reading;
    const answer = { ...unsure.reference, ...reading };
    const isForeseen = 'use' in answer || ('reads' in answer && !rewordingOf(answer));
    const verdict = isForeseen ? 'keep' : await tryOut(answer, unsure, interview);
    if (options.with) say(verdict === 'keep' ? 'Kept.\n' : 'Not kept.\n');
    if (verdict !== 'again') return verdict === 'keep' ? answer : verdict;
    draft = reading;
  }
}

const keyOf = (one: Question | Unsure): string =>
  `${'options' in one} ${one.span.start} ${JSON.stringify(one.reference)}`;

/** References come first: they are quick to answer, and a sentence's statements show their answers. */
export async function runInterview(interview: Interview): Promise<Compilation> {
  const { path, opened, paint, say } = interview;
  const lines = new Lines(opened.document.text);
  const asked = new Set<string>();
  let compilation = await compileWith(interview);
  let saved = 0;
  for (;;) {
    const [next, ...others] = [...compilation.questions, ...unsureIn(compilation)].filter(
      (one) => !asked.has(keyOf(one)),
    );
    if (!next) break;
    asked.add(keyOf(next));
    say(`${paint('dim', `Question ${asked.size} of ${asked.size + others.length}`)}\n`);
    const reply = await ('options' in next ? meaningOf(next, lines, interview) : correctionOf(next, lines, interview));
    if (reply === 'stop') break;
    say('\n');
    if (reply === 'skip') continue;
    await saveAnswer(path, reply);
    saved++;
    const before = compilation;
    compilation = await compileWith(interview);
    for (const finding of broughtBy(before, compilation))
      say(`${paint('bold', 'With that answer:')}\n${showFinding(path, lines, finding, paint)}\n`);
  }
  if (saved > 0) say(`Saved ${counted(saved, 'answer')} in ${inert(answersPathOf(path))}.\n`);
  return compilation;
}
