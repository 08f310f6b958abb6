// A program of the user's answers, with one run for each question.
import { spawnSync } from 'node:child_process';
import { withoutArticle, wordsOf } from '../../compiler/answers/places.js';
import { FileError, InputError } from '../../source/finding.js';
import { inert } from '../../source/inert.js';
import type { Respondent } from './respondent.js';

/** The shell gets the user's command and nothing else. The document's words go to standard input alone. */
function run(command: string, json: object): { readonly output: string; readonly failure?: string } {
  const { status, signal, stdout } = spawnSync(command, {
    shell: true,
    input: `${JSON.stringify(json)}\n`,
    encoding: 'utf8',
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  return { output: stdout, ...(status !== 0 && { failure: `ended with ${signal ?? `exit code ${status}`}` }) };
}

/** A program may print the bare words, a JSON string, or an object that has them under `key`. */
function wordsIn(output: string, key: 'means' | 'reads'): { readonly words: string; readonly isBare: boolean } {
  try {
    const reply = JSON.parse(output);
    const isBare = typeof reply !== 'object';
    return { words: String((isBare ? reply : reply?.[key]) ?? '').trim(), isBare };
  } catch {
    return { words: output.trim(), isBare: true };
  }
}

const tell = (message: string): boolean => process.stderr.write(`${message}\n`);

const quoted = (words: string): string => `"${inert(words.slice(0, 200))}"`;

export const program = (command: string): Respondent => ({
  async choose({ options }, json) {
    const { output, failure } = run(command, json);
    if (failure)
      throw new FileError(
        '--with',
        new InputError(`the command ${failure}`, undefined, 'the answers so far are saved.'),
      );
    const { words } = wordsIn(output, 'means');
    const chosen = options.find(({ means }) => withoutArticle(wordsOf(means)) === withoutArticle(wordsOf(words)));
    if (words && !chosen) tell(`The command said ${quoted(words)}, which is none of the options.`);
    return chosen ? { means: chosen.means, by: 'program' } : 'skip';
  },

  // A program may know only of references. It may then fail on a sentence, or reply with a thing's name.
  async correct({ reference }, json, draft) {
    if (draft) return 'skip';
    const { output, failure } = run(command, json);
    if (failure) {
      tell(`The command ${failure} when asked for a rewording, so it is asked for no more.`);
      return 'stop';
    }
    const { words, isBare } = wordsIn(output, 'reads');
    const isSentence = !isBare || /[.:?!]["')]?$/.test(words);
    if (words && !isSentence) tell(`The command said ${quoted(words)}, which does not end as a sentence does.`);
    const isNew = wordsOf(words) !== '' && words !== reference.sentence;
    return isSentence && isNew ? { reads: words, by: 'program' } : 'skip';
  },

  // Only the author may say that a sentence asks for nothing.
  approve: async ({ sure, use }) => (sure && use !== 'commentary' ? 'keep' : 'skip'),
});
