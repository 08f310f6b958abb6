// Who answers: the author at a terminal, or a program of theirs.
import { spawnSync } from 'node:child_process';
import type { Meaning } from '../../compiler/answers/answer.js';
import { withoutArticle, wordsOf } from '../../compiler/answers/places.js';
import type { Question } from '../../compiler/questions.js';
import { FileError, InputError } from '../../source/finding.js';
import { inert } from '../../source/inert.js';

export type Reply = Pick<Meaning, 'means' | 'by'> | 'skip' | 'stop';

/** `json` is the question as a program sees it. */
export type Respondent = (question: Question, json: object) => Promise<Reply>;

export const author =
  (terminal: { input: NodeJS.ReadableStream; output: NodeJS.WritableStream }): Respondent =>
  async ({ reference, options }) => {
    const { select } = await import('@inquirer/prompts');
    const things = options.map(({ means }) => ({ name: inert(means), value: { means } }));
    try {
      return await select<Reply>(
        {
          message: `What does "${inert(reference.phrase)}" mean?`,
          choices: [...things, { name: '(skip this one)', value: 'skip' }, { name: '(stop asking)', value: 'stop' }],
          pageSize: 12,
        },
        terminal,
      );
    } catch (error) {
      if (error instanceof Error && error.name === 'ExitPromptError') return 'stop';
      throw error;
    }
  };

/** A program may print the bare words, a JSON string, or `{"means": ...}`. */
function wordsIn(output: string): string {
  try {
    const reply = JSON.parse(output);
    return String((typeof reply === 'object' ? reply?.means : reply) ?? '');
  } catch {
    return output.trim();
  }
}

/** The shell gets the user's command and nothing else. The document's words go to standard input alone. */
export const program =
  (command: string): Respondent =>
  async ({ options }, json) => {
    const { status, signal, stdout } = spawnSync(command, {
      shell: true,
      input: `${JSON.stringify(json)}\n`,
      encoding: 'utf8',
      stdio: ['pipe', 'pipe', 'inherit'],
    });
    if (status !== 0) {
      const message = `the command ended with ${signal ?? `exit code ${status}`}`;
      throw new FileError('--with', new InputError(message, undefined, 'the answers so far are saved.'));
    }
    const words = wordsIn(stdout);
    const chosen = options.find(({ means }) => withoutArticle(wordsOf(means)) === withoutArticle(wordsOf(words)));
    if (words && !chosen)
      process.stderr.write(`The command said "${inert(words.slice(0, 200))}", which is none of the options.\n`);
    return chosen ? { means: chosen.means, by: 'program' } : 'skip';
  };
