import type { Compilation } from '../../compiler/compile.js';
import { statementsBySentence } from '../../compiler/statements.js';
import { showSentence } from '../../english/frames/show.js';
import { mentionsIn } from '../../english/frames/walk.js';
import type { Sentence } from '../../english/layout/layout.js';
import type { Word } from '../../english/tree.js';
import type { Discourse } from '../../planning/discourse/discourse.js';
import type { SentenceResult } from '../../planning/emit/sentences.js';
import { inert } from '../../source/inert.js';
import type { Lines } from '../../source/position.js';
import { bySpan, type Span } from '../../source/span.js';
import { placeOf } from './findings.js';
import type { Paint } from './style.js';

type Stage = readonly [name: string, rows: readonly string[]];

/** Each word under the one that it depends on. */
const treeRows = (words: readonly Word[], head = -1, indent = ''): string[] =>
  words
    .filter((word) => word.head === head && word.pos !== 'PUNCT')
    .flatMap(({ index, text, pos, label }) => [
      `${indent}${text} ${pos} ${label}`,
      ...treeRows(words, index, `${indent}  `),
    ]);

const mentionRows = ({ frames }: Sentence, discourse: Discourse): string[] =>
  frames.parts
    .flatMap(({ frame }) => mentionsIn(frame))
    .sort(bySpan)
    .map((mention) => {
      const { term, things } = discourse.meaningOf(mention);
      const names = things.map(({ name }) => name).join(term.kind === 'hole' ? ' or ' : ' and ');
      return `"${mention.text}" → ${names || 'no thing'}`;
    });

const useRows = ({ use, sure, reason, runnerUp }: SentenceResult): string[] => [
  `${use}, ${sure ? 'sure' : 'not sure'}${reason ? `: ${reason}` : ''}`,
  ...(runnerUp ? [`runner-up: ${runnerUp}`] : []),
];

const showStage = ([name, rows]: Stage, paint: Paint): string[] =>
  (rows.length > 0 ? rows : ['none']).map(
    (row, i) => `  ${paint('dim', (i === 0 ? name : '').padEnd(10))}${inert(row)}`,
  );

/** One block for each sentence that reaches into `within`. */
export function showStages(file: string, lines: Lines, compilation: Compilation, within: Span, paint: Paint): string[] {
  const { sentences, context, outcomes: accounts } = compilation.stages;
  const results = accounts.map(({ result }) => result);
  const statements = statementsBySentence(compilation.program, results);
  return results.flatMap((result, i) => {
    const sentence = sentences[i];
    if (!sentence || result.span.start > within.end || result.span.end <= within.start) return [];
    const stages: Stage[] = [
      ['tree', treeRows(sentence.tree?.words ?? [])],
      ['frames', [showSentence(sentence.frames)].filter(Boolean)],
      ['mentions', mentionRows(sentence, context.discourse)],
      ['use', useRows(result)],
      ['program', statements.get(i) ?? []],
    ];
    const title = `${paint('bold', placeOf(file, lines, result.span))} ${inert(sentence.passage.text)}`;
    return `${[title, ...stages.flatMap((stage) => showStage(stage, paint))].join('\n')}\n`;
  });
}
