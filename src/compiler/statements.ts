import type { Program } from '../language/tree.js';
import { groupBy } from '../source/collections.js';
import type { Result } from './result.js';
import { tracedLines } from './traced.js';

/** The lines of the specification that each sentence gave, by its index, without the indentation that they share. */
export function statementsBySentence(program: Program, sentences: Result['sentences']): Map<number, string[]> {
  const lines = groupBy(tracedLines(program, sentences), ({ sentence, isComment, text }) =>
    isComment || !text.trim() ? [] : [sentence],
  );
  return new Map(
    [...lines].map(([sentence, own]) => {
      const shared = own.reduce((least, { text }) => Math.min(least, text.search(/\S/)), Infinity);
      return [sentence, own.map(({ text }) => text.slice(shared))];
    }),
  );
}
