// How a controller starts: "It starts in Idle mode, with the motor off" is split into one plain sentence for each fact.
import type { Passage } from '../../documents/document.js';
import type { Frame, SentenceFrames } from '../frames/frame.js';
import { mainAtoms } from '../frames/walk.js';
import { ADVERBS } from '../lexicon/function-words.js';
import { scaleOf } from '../lexicon/opposites.js';
import { VERBS } from '../lexicon/senses.js';
import { STATE_PHRASES } from '../lexicon/states.js';
import type { Lexeme } from '../trees/lexeme.js';
import { insertedText, passageOf } from './paraphrase.js';
import { isInClass, isPunctuation, spanOf } from './slots.js';

type Words = readonly Lexeme[];

/** The words without those that say "at the start", if there are any. */
function withoutOutset(words: Words): Words | undefined {
  const ends = words.map((_, at) => (STATE_PHRASES.at(words, at, 'outset') ?? ADVERBS.at(words, at, 'initially'))?.end);
  const at = ends.findIndex((end) => end !== undefined);
  return at < 0 ? undefined : [...words.slice(0, at), ...words.slice(ends[at])];
}

function clausesOf(words: Words): Words[] {
  const isJoint = (word: Lexeme | undefined): boolean =>
    word === undefined || isPunctuation(word) || word.lower === 'with' || isInClass(word, 'and');
  const starts = words.flatMap((word, at) => (!isJoint(word) && isJoint(words[at - 1]) ? [at] : []));
  return starts.map((start) => words.slice(start, start + [...words.slice(start), undefined].findIndex(isJoint)));
}

const isCondition = (word: Lexeme | undefined): boolean =>
  word !== undefined &&
  !/^\p{Lu}/u.test(word.text) &&
  (scaleOf(word.lower) !== undefined || /\p{L}{2}ed$/u.test(word.lower) || word.asAdjective > word.asNoun);

/** "The motor off" as "Initially the motor is off". "The heater", before "and the fan off", takes that word too. */
function conditionIn(clause: Words, later: readonly Words[]): Passage | undefined {
  const said = [clause, ...later].find((one) => one.length > 1 && isCondition(one.at(-1)));
  const condition = said?.at(-1);
  const own = said === clause ? clause.slice(0, -1) : clause;
  const noun = own.filter(
    (word, at) => !isInClass(word, 'be') && !(isInClass(word, 'both') && (at > 0 || isInClass(own[1], 'article'))),
  );
  if (
    !condition ||
    noun.every((word) => isInClass(word, 'both', 'article')) ||
    noun.some((word) => isInClass(word, 'not', 'to', 'may', 'must') || word.pos === 'NUM')
  )
    return undefined;
  const span = spanOf(clause);
  const verb = /[^s]s$/.test(noun.at(-1)?.lower ?? '') ? 'are' : 'is';
  const place = said === clause ? condition.span : { start: span.end - 1, end: span.end };
  return passageOf([
    ...insertedText('Initially', span),
    ...noun.map((word) => (isInClass(word, 'article', 'both') ? { ...word, text: word.lower } : word)),
    ...insertedText(verb, place),
    ...insertedText(condition.lower, place),
  ]);
}

/** "It starts in Idle mode" and "at power-up it is in Idle mode" are one. With no mode, the clause says nothing. */
function modeIn(clause: Words): Passage[] | undefined {
  const verb = clause.findIndex(
    (word, at) => at > 0 && (isInClass(word, 'be', 'must') || VERBS.at(clause, at, 'booting')),
  );
  const place = clause.findIndex((word, at) => at > verb && isInClass(word, 'in', 'as'));
  if (verb < 0 || (place < 0 && isInClass(clause[verb], 'be', 'must'))) return undefined;
  return place < 0
    ? []
    : [
        passageOf([
          ...clause.slice(0, verb),
          ...insertedText('starts', clause[verb]?.span ?? spanOf(clause)),
          ...clause.slice(place),
        ]),
      ];
}

/** Undefined if the sentence is of another form. */
export function startIn(all: Words, framesOf: (passage: Passage) => SentenceFrames): Frame[] | undefined {
  const rest = withoutOutset(all);
  const clauses = clausesOf(rest ?? all);
  const [first = []] = clauses;
  const isStart = rest !== undefined || first.some((word) => isInClass(word, 'starting') || isInClass(word, 'booting'));
  const mode = modeIn(first);
  const others = mode ? clauses.slice(1) : clauses;
  const conditions = others.map((clause, i) => conditionIn(clause, others.slice(i + 1)));
  if (!isStart || conditions.includes(undefined) || (!rest && !mode)) return undefined;
  const frames = [...(mode ?? []), ...conditions].flatMap((passage) =>
    passage ? framesOf(passage).parts.map(({ frame }) => frame) : [],
  );
  return frames.length > 0 && frames.every((frame) => mainAtoms(frame).length === 1 && frame.kind !== 'link')
    ? frames
    : undefined;
}
