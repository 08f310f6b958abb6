// The entries of `NAME.answers.yaml`. They name their places by words, so they outlive edits elsewhere in the text.

export interface Reference {
  readonly sentence: string;
  readonly phrase: string;
  /** Which one, counting from 1, where the same sentence and phrase come more than once. Without it, all of them. */
  readonly occurrence?: number;
}

export interface Meaning extends Reference {
  /** A thing's name. */
  readonly means: string;
  /** Who says so, if it is not the author. */
  readonly by?: string;
}

export interface Acceptance {
  readonly sentence: string;
  /** The code of a finding. */
  readonly accept: string;
}

export type Answer = Meaning | Acceptance;

/** An answer as an item of a block list. Every JSON string is a YAML string too. */
const entryText = (answer: Answer): string =>
  Object.entries(answer)
    .map(([key, value], i) => `${i === 0 ? '-' : ' '} ${key}: ${JSON.stringify(value)}\n`)
    .join('');

/** Adds to the end of a file that `readAnswers` has made ready, in that file's own line ends. */
export function appended(text: string, answers: readonly Answer[]): string {
  const added = (text === '' || text.endsWith('\n') ? '' : '\n') + answers.map(entryText).join('');
  return text + (text.includes('\r\n') ? added.replaceAll('\n', '\r\n') : added);
}
