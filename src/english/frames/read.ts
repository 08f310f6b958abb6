// The second stage: a tree as frames. It depends on one sentence and its place, and is the last to see words.
//
// The grammar follows the order and the classes of the words, and asks the tree only where those leave a choice. If its
// reading makes no sense, it tries a word in another class: the parser often takes "files" for a noun.
import { GRAMMAR, MODALS } from '../lexicon/function-words.js';
import { ADJECTIVES } from '../lexicon/senses.js';
import { lookUp } from '../syntax/lexicon.js';
import type { Model } from '../syntax/model.js';
import type { Lexeme } from '../trees/lexeme.js';
import { retagged, type SentenceTree } from '../trees/trees.js';
import { clausesAt } from './clauses.js';
import { faultsOf } from './faults.js';
import type { Atom, Filler, Frame, Part, SentenceFrames, Stretch } from './frame.js';
import { isLogical, type Line, type Parsed } from './line.js';
import { nounPhraseAt, qualitiesAt } from './noun-phrases.js';
import { sentenceOf } from './parts.js';
import { subjectAndVerbAt } from './predications.js';
import { mainAtoms, mapMainAtoms, membersOf } from './walk.js';

export interface Surroundings {
  readonly model: Model;
  /** Whether the domain lists a verb, given in the infinitive and with spaces. */
  isListed(verb: string): boolean;
  /** The sentence stands among instructions. */
  readonly expectsOrder: boolean;
}

/** How many words may be given another class, one after another. */
const MOST_CHANGES = 2;
/** Nested clauses can be tried in very many ways. Past this many tries, the rest of a sentence is left unread. */
const MOST_TRIES = 3000;
/** Past this length, trying each word in another class takes too long. */
const MOST_WORDS_TO_RETAG = 70;

function remembered<Value>(read: (at: number) => Value): (at: number) => Value {
  const known = new Map<number, Value>();
  return (at) => {
    if (!known.has(at)) known.set(at, undefined as Value).set(at, read(at));
    return known.get(at) as Value;
  };
}

export function lineOf(words: readonly Lexeme[], { model, isListed }: Surroundings): Line {
  let tries = 0;
  const phrases = (place: Parameters<Line['nounPhraseAt']>[1]) => remembered((at) => nounPhraseAt(line, at, place));
  const byPlace = {
    subject: phrases('subject'),
    plain: phrases('plain'),
    object: phrases('object'),
    inner: phrases('inner'),
  };
  const longer = (a?: Parsed<Filler>, b?: Parsed<Filler>) => ((b?.end ?? 0) > (a?.end ?? 0) ? b : a);
  const line: Line = {
    words,
    isListed,
    isVerb: (verb) => lookUp(model.lexicon, verb).verb > 0,
    nounPhraseAt: (at, place) => (at < words.length ? byPlace[place](at) : undefined),
    listAt: (at) => longer(line.nounPhraseAt(at, 'subject'), qualitiesAt(line, at)),
    clausesAt: (at, opening) => (++tries > MOST_TRIES ? undefined : clausesAt(line, at, opening)),
    startsClause: remembered((at) => at < words.length && subjectAndVerbAt(line, at) !== undefined),
  };
  return line;
}

interface Attempt {
  readonly words: readonly Lexeme[];
  readonly sentence: ReturnType<typeof sentenceOf>;
  readonly faults: number;
  /** What it cost to depart from the parser. */
  readonly penalty: number;
  readonly changes: number;
}

interface Change {
  readonly word: Lexeme;
  readonly penalty: number;
}

function verbFormOf({ lower }: Lexeme): string {
  if (/[^s]s$/.test(lower)) return 'VBZ';
  return /ing$/.test(lower) ? 'VBG' : /ed$/.test(lower) ? 'VBN' : 'VB';
}

/** The other classes that a word could have. A change towards its rarer use costs more. */
function changesOf(word: Lexeme, words: readonly Lexeme[], { model, isListed }: Surroundings): Change[] {
  const { pos, form, asNoun, asVerb, index, text, lower } = word;
  const before = words[index - 1];
  const isCapital = text !== lower && before !== undefined && before.pos !== 'PUNCT';
  if (word.literal || isCapital) return [];
  const lean = 0.06 * (asNoun - asVerb);
  if (pos === 'VERB') {
    const other = form === 'VBD' ? 'VBN' : form === 'VBN' ? 'VBD' : undefined;
    if (other) return [{ word: retagged(word, 'VERB', other, model), penalty: 0.7 }];
    return asNoun > 0 || form === 'VBG'
      ? [{ word: retagged(word, 'NOUN', form === 'VBZ' ? 'NNS' : 'NN', model), penalty: 0.8 - lean }]
      : [];
  }
  // "Is the tank empty?"
  if (pos === 'NOUN' && word.asAdjective > 0 && words[index + 1]?.text === '?')
    return [{ word: retagged(word, 'ADJ', 'JJ', model), penalty: 0.5 }];
  if (!['NOUN', 'PROPN', 'ADJ', 'X', 'INTJ'].includes(pos) || before?.pos === 'DET' || before?.form === 'PRP$')
    return [];
  const verb = retagged(word, 'VERB', verbFormOf(word), model);
  const isKnown = isListed(verb.lemma) || isListed(lower.slice(0, -2));
  const isNew = asNoun + word.asAdjective === 0 && !/\d/.test(lower);
  return asVerb > 0 || isKnown || isNew
    ? [{ word: verb, penalty: (isKnown ? 0.7 : asVerb > 0 ? 1.1 : 1.5) + lean }]
    : [];
}

function attemptWith(words: readonly Lexeme[], penalty: number, changes: number, surroundings: Surroundings): Attempt {
  const sentence = sentenceOf(lineOf(words, surroundings));
  const [first] = words;
  const mayBeOrder = surroundings.expectsOrder && first !== undefined && first.asVerb > 0 && verbFormOf(first) === 'VB';
  return { words, sentence, faults: faultsOf(sentence, words, mayBeOrder), penalty, changes };
}

const costOf = ({ faults, penalty }: Attempt): number => faults + penalty;

function bestAttempt(words: readonly Lexeme[], surroundings: Surroundings): Attempt {
  let best = attemptWith(words, 0, 0, surroundings);
  for (let round = 0; round < MOST_CHANGES && best.changes === round && words.length <= MOST_WORDS_TO_RETAG; round++) {
    const from = best;
    const changes = from.words.flatMap((word, i) =>
      word === words[i] ? changesOf(word, from.words, surroundings) : [],
    );
    for (const { word, penalty } of changes.sort((a, b) => a.penalty - b.penalty)) {
      if (from.penalty + penalty >= costOf(best)) break;
      const attempt = attemptWith(from.words.with(word.index, word), from.penalty + penalty, round + 1, surroundings);
      if (costOf(attempt) < costOf(best)) best = attempt;
    }
  }
  return best;
}

/** The parser and the grammar are two opinions. Where they differ on a verb or its subject or object, one is wrong. */
function disagreementsOf({ sentence }: Attempt, words: readonly Lexeme[]): number {
  const byStart = new Map(words.map((word) => [word.span.start, word]));
  const events = sentence.parts.flatMap(({ frame }) => mainAtoms(frame)).filter(({ kind }) => kind === 'event');
  return events.flatMap(({ at, roles }) => {
    const verb = byStart.get(at.start);
    const core = roles
      .filter(({ name }) => name === 'actor' || name === 'object')
      .flatMap(({ filler }) => membersOf(filler).slice(0, 1));
    const misplaced = core.filter(
      (mention) => !/^(nsubj|obj|iobj|obl:agent)/.test(byStart.get(mention.at.start)?.label ?? ''),
    );
    return [...(/^(root|conj|xcomp|parataxis)$/.test(verb?.label ?? '') ? [] : [verb]), ...misplaced];
  }).length;
}

function asideOf({ span, words }: SentenceTree['asides'][number]): Stretch {
  const spelled = words.map((word) => ({ lower: word.toLowerCase(), lemma: word.toLowerCase() }));
  return { span, text: words.join(' '), logical: spelled.some((_, at) => isLogical(spelled, at)) };
}

/** A lead-in that stops before its verb is read with a verb in that place, which is then taken out again. */
function leadInAttempt(words: readonly Lexeme[], surroundings: Surroundings): Attempt | undefined {
  const own = words.at(-1)?.text === ':' ? words.slice(0, -1) : words;
  const last = own.at(-1);
  const stops =
    last?.form === 'MD' ||
    GRAMMAR.at(own, own.length - 1, 'to', 'not', 'never', 'for') ||
    MODALS.at(own, own.length - 1, 'avoid');
  if (!last || !stops || own.length < 2) return undefined;
  const span = { start: last.span.end, end: last.span.end };
  const form = GRAMMAR.at(own, own.length - 1, 'for') || last.pos === 'VERB' ? 'VBG' : 'VB';
  const verb = {
    ...last,
    index: own.length,
    text: '',
    lower: 'act',
    lemma: 'act',
    pos: 'VERB',
    form,
    span,
    asNoun: 0,
    asVerb: 9,
  };
  const attempt = bestAttempt([...own, verb], surroundings);
  const isStem = (atom: Atom): boolean => atom.at.start === span.start;
  if (!attempt.sentence.parts.some(({ frame }) => mainAtoms(frame).some(isStem))) return undefined;
  const blank = (atom: Atom): Frame =>
    isStem(atom) ? { kind: 'blank', span, text: '', logical: false, stem: atom } : atom;
  const parts = attempt.sentence.parts.map((part) => ({ ...part, frame: mapMainAtoms(part.frame, blank) }));
  return { ...attempt, sentence: { ...attempt.sentence, parts } };
}

export function framesOf({ words, margin, asides }: SentenceTree, surroundings: Surroundings): SentenceFrames {
  const best = leadInAttempt(words, surroundings) ?? bestAttempt(words, surroundings);
  const signals = {
    words: words.length,
    retagged: best.changes,
    faults: best.faults,
    margin,
    disagreements: disagreementsOf(best, words),
  };
  const isOptional = asides.some(
    (aside) => aside.words.length === 1 && ADJECTIVES.of(aside.words.join('').toLowerCase()).includes('optional'),
  );
  const parts = best.sentence.parts.map(
    (part): Part => (isOptional ? { ...part, cues: [...part.cues, 'optionally'] } : part),
  );
  return { ...best.sentence, parts, asides: asides.map(asideOf), signals };
}
