// A word as the grammar sees it: the parser's word, with what the dictionary knows of it.
import type { Word } from '../tree.js';

/** A word of a tree, with what else it could have been. */
export interface Lexeme extends Word {
  readonly lower: string;
  /** No space stands before it. */
  readonly attached: boolean;
  /** It is not English, or is quoted as a name. */
  readonly literal: boolean;
  /** How common it is as a noun, a verb and an adjective: 0 if it never is one, else 1 to 9. */
  readonly asNoun: number;
  readonly asVerb: number;
  readonly asAdjective: number;
  /** WordNet's number for the field of its commonest sense as a noun, such as people or acts; 0 if it is no noun. */
  readonly topic: number;
}

/** WordNet's numbers for some fields: acts, events and processes; and what is known or written. */
const FIELDS = { happening: [4, 11, 22], writing: [9, 10] };

export const isOfField = (word: Lexeme | undefined, field: keyof typeof FIELDS): boolean =>
  FIELDS[field].includes(word?.topic ?? 0);
