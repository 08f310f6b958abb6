// What the reader has to tell of its own limits, read off the marks that it left in the program.

import { locate } from '../../documents/document.js';
import type { Sentence } from '../../english/layout/layout.js';
import type { Declaration, Statement } from '../../language/tree.js';
import { statementsIn } from '../../language/walk.js';
import { uniqueBy } from '../../source/collections.js';
import type { Finding } from '../../source/finding.js';
import { LIMITS } from '../../source/limits.js';
import { sentenceIndex } from '../../source/sentences.js';
import type { Span } from '../../source/span.js';
import { NO_SUCH } from '../structure/jumps.js';

const warning = (code: string, span: Span, message: string, hint: string): Finding => ({
  code,
  severity: 'warning',
  message,
  span,
  hint,
});

/** Where some words stand in their sentence. Brackets and quotation marks may lie between them. */
function spanOf(words: string, { passage }: Sentence): Span {
  const tokens = words.match(/[\p{L}\p{N}]+/gu) ?? [];
  const text = passage.text.toLowerCase();
  const [first = '', last = first] = [tokens[0], tokens.at(-1)].map((token) => token?.toLowerCase());
  const exact = text.indexOf(words.toLowerCase());
  const start = exact < 0 ? text.indexOf(first) : exact;
  const end =
    exact < 0
      ? text.indexOf(last, start + Math.max(0, words.length - last.length - tokens.length)) + last.length
      : exact + words.length;
  return start >= 0 && end > start ? locate(passage, { start, end }) : passage.span;
}

const bare = (text: string): string =>
  text
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();

function partlyUnderstood(node: Declaration | Statement, words: string, sentence: Sentence): Finding {
  const isStep = 'id' in node;
  const message = `“${words}” bears on ${isStep ? 'when or how often this step is done' : 'what this rule asks'} and could not be read, so ${isStep ? 'no rule that rests on the step' : 'the rule'} gets ${isStep ? 'a' : 'no'} verdict`;
  const hint = isStep
    ? 'give the condition a clause of its own, as in "If the form is torn, the clerk returns it."'
    : 'use the verbs and nouns of the steps, as in "An invoice over $5,000 must not be paid unless the controller has approved it."';
  return warning('partly-understood', spanOf(words, sentence), message, hint);
}

function notUnderstood(
  node: Extract<Declaration | Statement, { kind: 'unknown' | 'unknown-rule' }>,
  sentence: Sentence,
): Finding {
  const lost = node.kind === 'unknown' ? node.annotations.find((note) => note.startsWith(NO_SUCH)) : undefined;
  if (lost)
    return warning(
      'dangling-reference',
      node.span,
      `${lost} in this procedure, so a reader cannot tell where to go on`,
      'give the number of a step that exists, or add the step.',
    );
  const why = sentence.tooLong
    ? `this sentence has more than ${LIMITS.sentenceWords} words`
    : 'this sentence asks for something that could not be read as a step or a rule';
  return warning(
    'not-understood',
    sentence.passage.span,
    `${why}, so it is kept as text and nothing checks it`,
    'say who does what in a short sentence of its own, as in "The clerk signs the form."',
  );
}

/** A rule can be held up by words of another sentence. That is no fault of the rule's wording, so it is only a note. */
function unreadIn(node: Declaration | Statement, words: string, own: Sentence, all: readonly Sentence[]): Finding {
  const holds = ({ passage }: Sentence): boolean => bare(passage.text).includes(bare(words));
  const other = 'id' in node || holds(own) ? undefined : all.find(holds);
  if (!other) return partlyUnderstood(node, words, own);
  const message = `“${words}” may bear on a rule and could not be read, so that rule gets no verdict`;
  return { ...partlyUnderstood(node, words, other), severity: 'note', message };
}

export function findingsIn(declarations: readonly Declaration[], sentences: readonly Sentence[]): Finding[] {
  const passages = sentences.map(({ passage }) => passage);
  const all = [...new Set([...declarations, ...statementsIn({ declarations })])].flatMap((node) => {
    const sentence = sentences[sentenceIndex(passages, node.span)];
    if (!sentence) return [];
    if (node.kind === 'unknown' || node.kind === 'unknown-rule') return [notUnderstood(node, sentence)];
    return 'unread' in node ? (node.unread ?? []).map((words) => unreadIn(node, words, sentence, sentences)) : [];
  });
  // Where the same words have a warning and a note, the warning stays.
  const ordered = all.toSorted((a, b) => Number(a.severity === 'note') - Number(b.severity === 'note'));
  return uniqueBy(ordered, ({ code, span }) => `${code} ${span.start} ${span.end}`);
}
