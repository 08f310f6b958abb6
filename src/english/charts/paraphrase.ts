// The grammar stumbles over names such as "In Review". So a move is given to it with its states cut out, and with one plain
// verb for the many that say "it changes state". Each word keeps its place in the document.

import type { Passage } from '../../documents/document.js';
import { concatenated } from '../../source/collections.js';
import type { Span } from '../../source/span.js';
import { MARKERS } from '../lexicon/connectives.js';
import { STATE_PHRASES } from '../lexicon/states.js';
import { AUXILIARIES, skipBack, type TargetState } from './phrases.js';
import type { Segment } from './segments.js';
import { isComma, isInClass, isPunctuation, type Slot, spanOf } from './slots.js';

interface TextPiece {
  readonly text: string;
  readonly span: Span;
  readonly literal?: boolean;
  readonly attached?: boolean;
}

export interface Paraphrase {
  readonly passage: Passage;
  /** Where the verb that stands for the change is. */
  readonly at: Span | undefined;
}

export const insertedText = (text: string, span: Span): TextPiece[] => [{ text, span }];

export function passageOf(all: readonly TextPiece[]): Passage {
  const isStray = (piece: TextPiece, i: number): boolean =>
    /^[,:;.\-–—]$/.test(piece.text) && (i === 0 || i === all.length - 1 || /^[,:;.]$/.test(all[i + 1]?.text ?? ''));
  const kept = all.filter((piece, i) => !isStray(piece, i));
  if (kept.length < all.length) return passageOf(kept);
  const end = Math.max(...kept.map(({ span }) => span.end));
  const pieces = [...kept, { text: '.', span: { start: end, end } }];
  const texts = pieces.map(({ text, attached }, i) => (i === 0 || attached || /^[,.]$/.test(text) ? text : ` ${text}`));
  const each = (of: (piece: TextPiece) => number): number[] =>
    concatenated(pieces.map((piece, i) => Array<number>(texts[i]?.length ?? 0).fill(of(piece))));
  const offset = (i: number): number => texts.slice(0, i).join('').length;
  return {
    text: texts.join('').replace(/^\p{Ll}/u, (letter) => letter.toUpperCase()),
    span: { start: Math.min(...kept.map(({ span }) => span.start)), end },
    starts: each(({ span }) => span.start),
    ends: each(({ span }) => span.end),
    literals: pieces.flatMap(({ literal, text }, i) =>
      literal ? [{ start: offset(i + 1) - text.length, end: offset(i + 1) }] : [],
    ),
  };
}

/** The slots of a segment that the grammar is not shown. "If it is Paid and the van is in" keeps its "if". */
function hiddenIn(slots: readonly Slot[], { tests }: Segment): Set<number> {
  const stretches = [
    ...tests.map(({ from, to, marker }) => {
      const opener = marker === 'described' || marker === 'from' ? undefined : MARKERS.at(slots, from);
      return opener && slots[to]?.lower === 'and'
        ? [opener.end, to + 1]
        : [from, to + Number(slots[to]?.lower === 'and' && isInClass(slots[to + 1], 'which'))];
    }),
    ...slots.flatMap(({ lower }, at) => (lower === 'anytime' ? [[at, at + 1]] : [])),
  ];
  return new Set(stretches.flatMap(([from = 0, to = 0]) => Array.from({ length: to - from }, (_, i) => from + i)));
}

export function paraphrase(
  slots: readonly Slot[],
  segment: Segment,
  goal: TargetState | undefined,
  noun: string,
): Paraphrase {
  const hidden = hiddenIn(slots, segment);
  // "An order that is late" is any such order. Otherwise the chart has just the one.
  const piecesOf = ({ words, bearer }: Slot, at: number): TextPiece[] => {
    const next = slots.find((_, i) => i > at && !hidden.has(i));
    const isNarrowed =
      slots[at - 1]?.lower === 'with' ||
      isInClass(next, 'which') ||
      next?.lower === 'with' ||
      next?.words[0]?.pos === 'ADP';
    return bearer
      ? insertedText(
          `${isNarrowed && words.length > 1 && !isInClass(next, 'to', 'as') ? 'a' : 'the'} ${noun}`,
          spanOf(words),
        )
      : [...words];
  };
  const shown = (from: number, to: number): TextPiece[] =>
    slots.slice(from, Math.max(from, to)).flatMap((slot, i) => (hidden.has(from + i) ? [] : piecesOf(slot, from + i)));
  if (!goal) return { passage: passageOf(shown(segment.from, segment.to)), at: undefined };
  const name = goal.names[0]?.span ?? spanOf(slots[goal.to - 1]?.words ?? []);
  const at = goal.verb === undefined ? name : spanOf(slots[goal.verb]?.words ?? []);
  const verb = insertedText(goal.role === 'start' ? 'will start' : 'will change', at);
  // Phrases are identified by their start, so the invented noun starts one character into the state's name.
  const itself = insertedText(`the ${noun}`, { start: name.start + 1, end: name.end });
  const after = shown(goal.to, segment.to).filter(({ text }) => text !== 'otherwise');
  const told = (...parts: TextPiece[][]): Paraphrase => ({ passage: passageOf([...parts.flat(), ...after]), at });
  const appended = (end: number): Paraphrase => {
    const before = shown(segment.from, end);
    const isCondition =
      MARKERS.at(
        slots,
        slots.findIndex((slot, i) => i >= segment.from && !hidden.has(i) && !isPunctuation(slot)),
      ) && before.slice(1, -1).every(({ text }) => text !== ',');
    const isEmpty = before.every(({ text }) => !/\p{L}/u.test(text) || text === `the ${noun}`);
    return isEmpty
      ? told(itself, verb)
      : told(before, insertedText(',', at), isCondition ? [] : insertedText('and', at), itself, verb);
  };
  if (goal.verb === undefined) return appended(goal.from);
  const group = Math.max(skipBack(slots, goal.verb, ...AUXILIARIES), segment.from);
  const object = slots.slice(goal.verb, goal.from).some(({ bearer }) => bearer);
  if (goal.role === 'start') return told(itself, verb);
  // ", which makes it", ", making it", "and becomes"
  const link = slots[group - 1];
  if (
    group === segment.from ||
    isInClass(link, 'which') ||
    link?.lower === 'and' ||
    (isComma(link) && !MARKERS.at(slots, segment.from, 'except'))
  )
    return appended(Math.max(group - 1, segment.from));
  const hence = slots.findIndex((_, i) => STATE_PHRASES.at(slots, i, 'hence')?.end === group - 1);
  if (hence >= 0 && link?.bearer) return appended(hence);
  const subject = slots.findLastIndex((slot, i) => i < group && i >= segment.from && isComma(slot)) + 1 || segment.from;
  const isGerund =
    /ing$/.test(slots[subject]?.lower ?? '') &&
    (slots[subject + 1]?.bearer || isInClass(slots[subject + 1], 'article', 'idle'));
  if (object && isGerund)
    return told(
      shown(segment.from, subject),
      insertedText('after', at),
      shown(subject, group).map((one) => ({ ...one, text: one.text.toLowerCase() })),
      insertedText(',', at),
      itself,
      verb,
    );
  return told(shown(segment.from, group), verb, object ? shown(goal.verb + 1, goal.from) : []);
}
