// A frame as a formula. Each frame is read with the range of words that belongs to it, and takes the adverbials in that range.
import type { Frame, Junction, Link } from '../../english/frames/frame.js';
import { isAtom, subjectRole } from '../../english/frames/walk.js';
import { MARKERS } from '../../english/lexicon/connectives.js';
import { ADVERBS, GRAMMAR } from '../../english/lexicon/function-words.js';
import { and, or } from '../formula.js';
import { hasAdverbial, inOrder } from './adverbials.js';
import { clauseMeaning, sharedMeaning } from './atoms.js';
import type { Meaning } from './claim.js';
import type { FramedSentence, Range } from './framed.js';
import { afterUntil, andThen, type Joint, linkFormula } from './links.js';
import { adverbialsIn, unread } from './reading.js';
import { LIFTED, type Word } from './word.js';

const isFronted = (frame: Frame): frame is Link => frame.kind === 'link' && frame.fronted;

/** The first word that the grammar saw from a place on. */
function shownFrom({ words }: FramedSentence, start: number): number {
  const found = words.findIndex(({ shown }, i) => i >= start && shown);
  return found < 0 ? words.length : found;
}

/** The words of a frame end with those of its last clause. */
function endOf(sentence: FramedSentence, frame: Frame): number {
  if (frame.kind === 'link') return endOf(sentence, frame.fronted ? frame.main : frame.subordinate);
  return 'operands' in frame ? endOf(sentence, frame.operands.at(-1) as Frame) : sentence.rangeOf(frame.span).end;
}

/** The words that join a frame to the next, such as ", and then". Adverbials before them are its own. */
function jointAfter(sentence: FramedSentence, frame: Frame): Range {
  const { words } = sentence;
  const start = shownFrom(sentence, endOf(sentence, frame));
  let end = start;
  while (
    words[end]?.lower === ',' ||
    (words[end]?.shown && GRAMMAR.at(words, end, 'and', 'or', 'but', 'sequence', 'else'))
  )
    end++;
  return { start, end };
}

/** "a holds until b holds or c holds": a bound in time reaches only to the next whole clause. */
function regroup(link: Link): Frame {
  const { main, subordinate, fronted, marker } = link;
  // As in a formula, "a until b until c" groups to the right.
  if (marker === 'until' && main.kind === 'link' && main.marker === marker && !fronted && !main.fronted)
    return { ...main, subordinate: { ...link, span: main.subordinate.span, main: main.subordinate } };
  const isBound = ['until', 'unless', 'before', 'after'].includes(marker);
  if (fronted || !isBound || !('operands' in subordinate) || sharesSubject(subordinate)) return link;
  const [first, ...others] = subordinate.operands as [Frame, ...Frame[]];
  return { ...subordinate, operands: [{ ...link, subordinate: first }, ...others] };
}

function sharesSubject({ operands }: Junction): boolean {
  const starts = operands.map((one) => (isAtom(one) ? subjectRole(one)?.filler.span.start : undefined));
  return starts.every((start) => start !== undefined && start === starts[0]);
}

/** Where a link's marker stands, and the words of its two clauses. */
function partsOf(
  sentence: FramedSentence,
  link: Link,
  { start, end }: Range,
): { marker: number; main: Range; clause: Range } {
  const { words } = sentence;
  const bodyAt = (at: number): number => (words[at]?.marker ? at + 1 : (MARKERS.at(words, at)?.end ?? at));
  if (link.fronted) {
    const [marker, joint] = [shownFrom(sentence, start), jointAfter(sentence, link.subordinate)];
    return { marker, main: { start: joint.end, end }, clause: { start: bodyAt(marker), end: joint.start } };
  }
  const first = sentence.rangeOf(link.subordinate.span).start;
  const marker = words.findIndex(
    (_, at) => at >= start && bodyAt(at) > at && shownFrom(sentence, bodyAt(at)) === first,
  );
  if (marker < 0) unread();
  const pause = words[marker - 1]?.lower === ',' ? marker - 1 : marker;
  return { marker, main: { start, end: pause }, clause: { start: bodyAt(marker), end } };
}

/** The sentence without some words that a link has given their meaning. */
const without = (sentence: FramedSentence, { start, end }: Range, isUsed: (word: Word) => boolean): FramedSentence => ({
  ...sentence,
  words: sentence.words.map((word, i) => (i >= start && i < end && isUsed(word) ? LIFTED : word)),
});

const isOnly = ({ lower }: Word): boolean => ADVERBS.of(lower).includes('only');

function linkMeaning(whole: FramedSentence, link: Link, range: Range): Meaning {
  const { main, subordinate, fronted } = link;
  const own = partsOf(whole, link, range);
  const { marker: said = link.marker, count = 1 } = whole.words[own.marker] as Word;
  if (said === 'after' && fronted && subordinate.kind === 'link' && subordinate.marker === 'until') {
    const scope = partsOf(whole, subordinate, own.clause);
    const [opens, closes] = [
      meaningOf(whole, subordinate.main, scope.main),
      meaningOf(whole, subordinate.subordinate, scope.clause),
    ];
    return afterUntil(opens, closes, meaningOf(whole, main, own.main));
  }
  // "a can only happen if b holds"
  const hasOnly = !fronted && isAtom(main) && whole.words.slice(own.main.start, own.main.end).some(isOnly);
  const second = fronted ? own.main : own.clause;
  const joint: Joint = {
    marker: hasOnly ? (said === 'after' || said === 'once' ? 'only-after' : 'only-if') : said,
    fronted,
    count,
    looksBack: hasAdverbial(adverbialsIn(whole, second), 'before'),
    isOpenEnded: whole.words.slice(own.clause.start, own.clause.end).some(({ isOpenEnd }) => isOpenEnd),
  };
  const sentence = without(
    without(whole, second, ({ adverbial }) => adverbial?.name === 'before'),
    own.main,
    (word) => hasOnly && isOnly(word),
  );
  return (
    linkFormula(meaningOf(sentence, main, own.main), meaningOf(sentence, subordinate, own.clause), joint) ?? unread()
  );
}

function junctionMeaning(sentence: FramedSentence, junction: Junction, range: Range): Meaning {
  const { kind, operands } = junction;
  const joints = operands.slice(0, -1).map((one) => jointAfter(sentence, one));
  const ranges = operands.map((_, i) => ({
    start: joints[i - 1]?.end ?? range.start,
    end: joints[i]?.start ?? range.end,
  }));
  if (sharesSubject(junction)) return sharedMeaning(sentence, junction, ranges);
  return operands
    .map((one, i) => meaningOf(sentence, one, ranges[i] as Range))
    .reduceRight((rest, meaning, i) => {
      const { start, end } = joints[i] as Range;
      const isThen = sentence.words.slice(start, end).some(({ lower }) => GRAMMAR.of(lower).includes('sequence'));
      return kind === 'or' ? or(meaning, rest) : isThen ? andThen(meaning, rest) : and(meaning, rest);
    });
}

/** Where the adverbials that govern a whole frame end: those before a marker, and those that are marked as wide. */
function wideEnd(sentence: FramedSentence, frame: Frame, { start }: Range): number {
  const first = shownFrom(sentence, start);
  if (isFronted(frame)) return first;
  return Math.max(start, sentence.words.findLastIndex(({ adverbial }, i) => i < first && adverbial?.isWide) + 1);
}

/** Throws `Unread` rather than guess at words that nothing accounts for. */
export function meaningOf(sentence: FramedSentence, given: Frame, range: Range): Meaning {
  const frame = given.kind === 'link' ? regroup(given) : given;
  const start = wideEnd(sentence, frame, range);
  if (start > range.start) {
    const adverbials = adverbialsIn(sentence, { start: range.start, end: start });
    return inOrder(adverbials, meaningOf(sentence, frame, { ...range, start }));
  }
  if (frame.kind === 'link') return linkMeaning(sentence, frame, range);
  return 'operands' in frame ? junctionMeaning(sentence, frame, range) : clauseMeaning(sentence, frame, range);
}
