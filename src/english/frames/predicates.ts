// What a copula says of its subject: "torn", "in Auto mode", "a member", "over $5k".

import { MARKERS } from '../lexicon/connectives.js';
import { ADVERBS } from '../lexicon/function-words.js';
import { scaleOf } from '../lexicon/opposites.js';
import { COMPARATORS } from '../lexicon/quantities.js';
import { ADJECTIVES } from '../lexicon/senses.js';
import { wordListAt } from './coordinations.js';
import type { Comparison, Measure, Operator, State } from './frame.js';
import { isExact, measureAt } from './measures.js';
import { isParticiple, mentionAt, qualityAt } from './mentions.js';
import { prepositionalAt } from './roles.js';
import {
  hasForm,
  indexAfter,
  isAt,
  isEnd,
  isPunctuationAt,
  isTagged,
  type Parsed,
  type SentenceReader,
  wordingOf,
} from './sentence-reader.js';

export type Predicate =
  Pick<State, 'kind' | 'at' | 'predicate' | 'senses' | 'value'> | Pick<Comparison, 'kind' | 'at' | 'limit'>;

/** "8 characters long", "18 years old": the unit and the adjective add nothing to the number. */
function comparisonAt(line: SentenceReader, at: number, isLimit = false): Parsed<Predicate> | undefined {
  const start = indexAfter(line, at, 'for') ?? at;
  const measure = measureAt(line, start);
  if (!measure) return undefined;
  const counted = mentionAt(line, start);
  const noun = counted?.value.kind === 'mention' ? counted.value : undefined;
  // "Is one person" compares nothing. In "exceeds 68 sones" and "over ten school days", any noun is the unit.
  const isThing = noun && isExact(measure.value) && !isLimit && (noun.modifiers.length > 0 || !noun.plural);
  if (isThing || noun?.partitive || noun?.size || noun?.modifiers.some(({ kind }) => kind !== 'noun')) return undefined;
  const unit = noun && [...noun.modifiers.map(({ word }) => word), noun.word].join('_');
  const end = noun && counted ? counted.end : measure.end;
  // "Two degrees *above the setpoint*" is not two degrees.
  if (COMPARATORS.at(line.words, end, '<', '>') && isExact(measure.value)) return undefined;
  const bounds = (noun?.count ?? measure.value.bounds).map((bound) => (unit ? { ...bound, unit } : bound));
  // "15 days *overdue*" is no length of its subject.
  const late = ADJECTIVES.at(line.words, end, 'late') && line.words[end]?.lower;
  const limit: Measure = {
    ...measure.value,
    bounds: bounds.map((bound) => (late && bound.unit ? { ...bound, unit: `${bound.unit}_${late}` } : bound)),
  };
  return {
    value: { kind: 'comparison', at: limit.span, limit },
    end: isTagged(line, end, 'ADJ') || ADJECTIVES.at(line.words, end, 'apart') ? end + 1 : end,
  };
}

/** What follows "exceeds" or "greater than": a number, or another quantity. */
export function limitAt(line: SentenceReader, at: number, operator: Operator): Parsed<Predicate> | undefined {
  const measured = comparisonAt(line, at, true);
  if (measured?.value.kind === 'comparison' && measured.value.limit.kind === 'measure') {
    const { limit } = measured.value;
    const bounds = isExact(limit) ? limit.bounds.map((bound) => ({ ...bound, operator })) : limit.bounds;
    return { ...measured, value: { ...measured.value, limit: { ...limit, bounds } } };
  }
  const to = line.nounPhraseAt(at, 'object');
  return (
    to && {
      value: { kind: 'comparison', at: to.value.span, limit: { kind: 'relative', operator, to: to.value } },
      end: to.end,
    }
  );
}

function adjectiveAt(line: SentenceReader, at: number): Parsed<Predicate> | undefined {
  const phrase = ADJECTIVES.at(line.words, at, 'ongoing', 'so');
  const isAlone =
    !isAt(line, at, 'particle') || !line.nounPhraseAt(indexAfter(line, at, 'preposition') ?? at + 1, 'object');
  const opensClause =
    MARKERS.at(line.words, at, 'if', 'when', 'after', 'before', 'until') && !isTagged(line, at, 'ADJ');
  const quality = isAlone && !opensClause ? qualityAt(line, at) : undefined;
  const isLast =
    isAt(line, at - 1, 'be') &&
    (isEnd(line, at + 1) || isPunctuationAt(line, at + 1, ',:') || isAt(line, at + 1, 'or'));
  const isFlat =
    isTagged(line, at, 'ADV') && (line.words[at]?.asAdjective ?? 0) > (isLast ? 0 : 4) && !ADVERBS.at(line.words, at);
  // "It is *worth* checking the logs."
  if (ADJECTIVES.at(line.words, at, 'should') && hasForm(line, at + 1, 'VBG'))
    return {
      value: {
        kind: 'state',
        at: wordingOf(line, at, at + 1).span,
        predicate: line.words[at]?.lower ?? '',
        senses: ['should'],
      },
      end: at + 1,
    };
  const isScaled = ADVERBS.at(line.words, at, 'manner')?.end === at + 1 && scaleOf(line.words[at]?.lower ?? '');
  // "Remains *locked out*."
  const isPhrasal =
    quality && isParticiple(line, at) && isAt(line, at + 1, 'particle') && !line.nounPhraseAt(at + 2, 'object');
  const end = Math.max(phrase?.end ?? 0, quality?.end ?? 0, isPhrasal ? at + 2 : isFlat || isScaled ? at + 1 : 0);
  if (end === 0 || (mentionAt(line, at)?.end ?? 0) > end) return undefined;
  const { span, text } = wordingOf(line, at, end);
  const predicate = text.toLowerCase();
  return { value: { kind: 'state', at: span, predicate, senses: ADJECTIVES.of(predicate) }, end };
}

/** "Routine, priority or flash": a list of single words, not all of which are plain qualities. */
function valuesAt(line: SentenceReader, at: number): Parsed<Predicate> | undefined {
  const list = isTagged(line, at, 'ADJ') && isPunctuationAt(line, at + 1, ',') ? wordListAt(line, at) : undefined;
  const isMixed =
    list && line.words.slice(at, list.end).some(({ pos, form }) => pos === 'NOUN' || pos === 'ADP' || form === 'VBG');
  if (!isMixed || list.value.conjunction !== 'or') return undefined;
  return { value: { kind: 'state', at: list.value.span, predicate: '', senses: [], value: list.value }, end: list.end };
}

export function predicateAt(line: SentenceReader, at: number): Parsed<Predicate> | undefined {
  if (isEnd(line, at) || isPunctuationAt(line, at, ',')) return undefined;
  const comparator = COMPARATORS.at(line.words, at);
  // "It is *up to* the clerk to sign."
  const owner = ADJECTIVES.at(line.words, at, 'owed');
  const doer = owner && !measureAt(line, owner.end) ? line.nounPhraseAt(owner.end, 'object') : undefined;
  if (doer)
    return {
      value: { kind: 'state', at: doer.value.span, predicate: 'up to', senses: ['owed'], value: doer.value },
      end: doer.end,
    };
  const isRelative = comparator && comparator.end > at + Number(!/^[<>=]/.test(line.words[at]?.text ?? ''));
  const found =
    valuesAt(line, at) ??
    comparisonAt(line, at) ??
    (isRelative ? limitAt(line, comparator.end, comparator.name) : undefined) ??
    adjectiveAt(line, at);
  if (found) return found;
  const placed = prepositionalAt(line, at, 'object');
  const value = placed ? { value: placed.value.filler, end: placed.end } : line.nounPhraseAt(at, 'object');
  const predicate = placed?.value.name ?? '';
  return (
    value && {
      value: { kind: 'state', at: value.value.span, predicate, senses: [], value: value.value },
      end: value.end,
    }
  );
}
