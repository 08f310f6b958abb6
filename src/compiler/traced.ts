import { type Line, printLines } from '../language/print.js';
import type { Program } from '../language/tree.js';
import { sentenceIndex } from '../source/sentences.js';
import type { Result } from './result.js';

export interface TracedLine extends Line {
  /** The index of the sentence that it comes from, or -1. */
  readonly sentence: number;
  readonly isComment: boolean;
}

/** The lines of a specification. What no one sentence declares has an empty span. */
export const tracedLines = (program: Program, sentences: Result['sentences']): TracedLine[] =>
  printLines(program).map((line) => ({
    ...line,
    sentence: line.span && line.span.end > line.span.start ? sentenceIndex(sentences, line.span) : -1,
    isComment: line.text.trimStart().startsWith('#'),
  }));
