// A short text that states a rule is parsed in plainer words: without its provisos, and with some wordings replaced. Each word
// keeps its place in the document.

import type { Passage } from '../../documents/document.js';
import { join, type Piece } from '../../documents/passage.js';
import { memoised } from '../../source/memo.js';
import type { Span } from '../../source/span.js';
import { RULE_WORDS } from '../lexicon/provisos.js';
import type { Rewording } from '../lexicon/rewordings.js';
import { MODE_REWORDINGS, MODE_SIGNS, REWORDINGS } from '../lexicon/rewordings.js';
import type { Lexeme } from '../trees/lexeme.js';
import type { SentenceTree } from '../trees/trees.js';
import { type Found, hasMatch, matchAt, mayMatchIn, type Stretch } from './patterns.js';
import { provisosIn } from './provisos.js';

type Parser = (passage: Passage) => SentenceTree;

/** A text of more sentences than this is a manual of many topics, where such a clause may be the point. */
const MOST_SENTENCES = 30;

interface Edit {
  readonly span: Span;
  readonly pieces: readonly Piece[];
}

const spanOf = (words: readonly Lexeme[], { from, to }: Stretch): Span => ({
  start: words[from]?.span.start ?? 0,
  end: words[to - 1]?.span.end ?? 0,
});

/** Each character of a passage that stands within a span of the document. */
const piecesIn = ({ text, starts, ends, literals }: Passage, { start, end }: Span): Piece[] =>
  text
    .split('')
    .map((character, at) => ({
      text: character,
      start: starts[at] ?? 0,
      end: ends[at] ?? 0,
      literal: literals.some((one) => one.start <= at && at < one.end),
    }))
    .filter((piece) => start <= piece.start && piece.start < end);

function edited(passage: Passage, edits: readonly Edit[]): Passage {
  const { span } = passage;
  const kept = (start: number, end: number): Piece[] => piecesIn(passage, { start, end });
  const pieces = edits.flatMap((edit, i) => [
    ...kept(edits[i - 1]?.span.end ?? span.start, edit.span.start),
    ...edit.pieces,
  ]);
  const [first, ...rest] = [...pieces, ...kept(edits.at(-1)?.span.end ?? span.start, span.end)].filter(
    ({ text }, i, all) => text !== ' ' || all.slice(0, i).some((one) => one.text !== ' '),
  );
  const isCut = edits[0]?.span.start === span.start;
  return { ...join(first ? [isCut ? { ...first, text: first.text.toUpperCase() } : first, ...rest] : []), span };
}

/** Phrases are told apart by where they start, so a new word takes the place of an old one, or else of the space after one. */
function reworded(passage: Passage, words: readonly Lexeme[], found: Found, plainer: readonly string[]): Edit {
  const stretches = [{ from: found.from, to: found.from + 1 }, ...found.captures];
  const kept = plainer.map((text) => (text.startsWith('$') ? stretches[Number(text.slice(1))] : undefined));
  let at = found.from;
  const pieces = plainer.flatMap((text, i): Piece[] => {
    const capture = kept[i];
    const isTaken = at >= found.to || kept.some((one) => one?.from === at);
    const end = words[at - 1]?.span.end ?? 0;
    const span = capture
      ? spanOf(words, capture)
      : isTaken
        ? { start: end, end: end + 1 }
        : spanOf(words, { from: at, to: at + 1 });
    at = capture?.to ?? at + Number(!isTaken);
    return [
      { text: ' ', start: span.start, end: span.start },
      ...(capture ? piecesIn(passage, span) : [{ text, ...span }]),
    ];
  });
  return { span: spanOf(words, found), pieces };
}

function rewordingsIn(passage: Passage, words: readonly Lexeme[], table: readonly Rewording[], from = 0): Edit[] {
  const mayMatch = mayMatchIn(words);
  const rewordings = table.filter(({ pattern }) => mayMatch(pattern));
  for (let at = from; at < words.length; at++)
    for (const { pattern, plainer } of rewordings) {
      const found = matchAt(pattern, words, at);
      if (found) return [reworded(passage, words, found, plainer), ...rewordingsIn(passage, words, table, found.to)];
    }
  return [];
}

function simplified(passage: Passage, parse: Parser, table: readonly Rewording[]): SentenceTree {
  const { words } = parse(passage);
  const provisos = provisosIn(words).map((stretch) => ({ stretch, span: spanOf(words, stretch) }));
  const cuts = provisos.map(({ span }) => ({ span, pieces: [] }));
  const short = cuts.length > 0 ? edited(passage, cuts) : passage;
  const edits = rewordingsIn(short, parse(short).words, table);
  const tree = parse(edits.length > 0 ? edited(short, edits) : short);
  const asides = provisos.map(({ stretch, span }) => {
    const own = words.slice(stretch.from, stretch.to).filter(({ pos }) => pos !== 'PUNCT');
    return {
      span: { ...span, start: own[0]?.span.start ?? span.start },
      words: own.map(({ text }) => text),
      isProviso: true,
    };
  });
  return asides.length > 0 ? { ...tree, asides: [...tree.asides, ...asides] } : tree;
}

/** The parser for the sentences of one text. */
export function simplifying(passages: readonly Passage[], parse: Parser): Parser {
  const has = (patterns: readonly string[][]): boolean => passages.some((one) => hasMatch(patterns, parse(one).words));
  if (passages.length > MOST_SENTENCES || !has(RULE_WORDS)) return parse;
  const table = MODE_SIGNS.every(has) ? [...MODE_REWORDINGS, ...REWORDINGS] : REWORDINGS;
  return memoised((passage: Passage) => simplified(passage, parse, table));
}
