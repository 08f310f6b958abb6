// The words of one sentence, as the rules of the grammar see them. A rule such as `adverbAt(line, at)` gets the
// sentence as `line`, reads from the word at index `at`, and says where it ended.

import { memoised as memoisedFor } from '../../source/memo.js';
import { MARKERS } from '../lexicon/connectives.js';
import { ADVERBS, DETERMINERS, GRAMMAR, MODALS, PRONOUNS } from '../lexicon/function-words.js';
import { COMPARATORS, NUMBERS, REPEATS, TIMES } from '../lexicon/quantities.js';
import type { ClassOf, Spelled } from '../lexicon/word-classes.js';
import type { Lexeme } from '../trees/lexeme.js';
import type { Atom, Frame, Mark, Marker, Mention, Modal, Remark, RoleFiller, Tense, Wording } from './frame.js';

export interface Parsed<Value> {
  readonly value: Value;
  /** The index of the first word after it. */
  readonly end: number;
}

/**
 * Where a noun phrase stands decides how much it takes in. A `subject` takes all up to its verb, and a `plain` one all
 * but participles. An `object` leaves prepositional phrases to its verb. An `inner` one follows "of".
 */
export type PhrasePosition = 'subject' | 'plain' | 'object' | 'inner';

/** Where a clause stands decides where it ends. An `aside` is set off by a comma: ", waiting if it is taken". */
export type ClausePosition = 'main' | 'fronted' | 'trailing' | 'relative' | 'content' | 'aside';

export interface ClauseContext {
  readonly setting: ClausePosition;
  /** The subject of a verb that has none of its own. */
  readonly subject?: RoleFiller | undefined;
  /** In "the form that she signed", the object that the clause leaves out. */
  readonly gap?: Mention;
  /** "That is" is left out: "every book *not on loan*". */
  readonly elided?: boolean;
  /** The marker that opened it. */
  readonly marker?: Marker;
  /** In "asks her to sign it if it is late", the "if" is left for the outer verb. So are times. */
  readonly leavesLinks?: boolean;
  /** The clause before it, whose verb it may leave unsaid. */
  readonly previous?: Clause;
}

/** The rules call each other through this, since clauses hold noun phrases and noun phrases hold clauses. */
export interface SentenceReader {
  readonly words: readonly Lexeme[];
  /** What each rule has read at each word; see `cachedAt`. */
  readonly found: Map<unknown, unknown[]>;
  /** Whether the domain lists a verb, such as "switch off". */
  isListed(verb: string): boolean;
  /** Whether English has this verb. */
  isVerb(verb: string): boolean;
  nounPhraseAt(at: number, place: PhrasePosition): Parsed<RoleFiller> | undefined;
  /** Nouns or qualities, as they follow a colon. */
  listAt(at: number): Parsed<RoleFiller> | undefined;
  clausesAt(at: number, opening: ClauseContext): Parsed<Frame> | undefined;
  /** Clauses under a condition or a time that stands first. They may share the auxiliaries of a verb before. */
  frontedAt(at: number, opening: ClauseContext, before: VerbGroup): Parsed<Frame> | undefined;
  /** A marker and what it opens, before its main clause. */
  subordinateAt(at: number): Parsed<Subordinate> | undefined;
  /** The same sentence, cut off before a word. */
  upTo(end: number): SentenceReader;
  /** Whether a subject and its verb start here. */
  startsClause(at: number): boolean;
}

/** What a rule reads at a word. Many rules ask the same, so each line keeps the answers. */
export function cachedAt<Value>(
  rule: (line: SentenceReader, at: number) => Value | undefined,
  line: SentenceReader,
  at: number,
): Value | undefined {
  const found = line.found.get(rule) ?? [];
  if (found.length === 0) line.found.set(rule, found);
  if (found[at] === undefined) found[at] = rule(line, at) ?? null;
  return (found[at] as Value | null) ?? undefined;
}

/** The same line with other words, of which nothing has been read yet. */
export const withWords = (line: SentenceReader, words: readonly Lexeme[]): SentenceReader => ({
  ...line,
  words,
  found: new Map(),
});

/** Rules often look before the first word, and V8 takes a negative index for the name of a property, which is slow. */
const wordAt = ({ words }: SentenceReader, at: number): Lexeme | undefined => (at < 0 ? undefined : words[at]);

/** The index after a word or phrase of one of these classes, if one starts here. */
export const indexAfter = (
  line: SentenceReader,
  at: number,
  ...names: ClassOf<typeof GRAMMAR>[]
): number | undefined => (wordAt(line, at)?.literal ? undefined : GRAMMAR.among(names, line.words, at)?.end);

export const isAt = (line: SentenceReader, at: number, ...names: ClassOf<typeof GRAMMAR>[]): boolean =>
  !wordAt(line, at)?.literal && GRAMMAR.among(names, line.words, at) !== undefined;

export const isTagged = (line: SentenceReader, at: number, ...tags: string[]): boolean =>
  tags.includes(wordAt(line, at)?.pos ?? '');

export const hasForm = (line: SentenceReader, at: number, ...forms: string[]): boolean =>
  forms.includes(wordAt(line, at)?.form ?? '');

export function isPunctuationAt(line: SentenceReader, at: number, marks: string): boolean {
  const text = wordAt(line, at)?.text;
  return text?.length === 1 && marks.includes(text);
}

export const pastComma = (line: SentenceReader, at: number): number => (isPunctuationAt(line, at, ',') ? at + 1 : at);

/** Nothing but a closing mark is left of the clause. */
export const isEnd = (line: SentenceReader, at: number): boolean =>
  at >= line.words.length || isPunctuationAt(line, at, '.;:!?');

/** The index of the next comma, or else of the clause's end. */
export function nextPause(line: SentenceReader, from: number): number {
  let at = from;
  while (!isEnd(line, at) && !isPunctuationAt(line, at, ',')) at++;
  return at;
}

const BINDING_MARKERS = [
  'if',
  'only-if',
  'unless',
  'when',
  'whenever',
  'after',
  'before',
  'until',
  'while',
  'without',
  'except',
] as const;

/**
 * Whether a word bears on the logic, so that a rule may be misjudged if it is lost: "not", "unless", "each", a number.
 */
export const isLogical = (words: readonly Spelled[], at: number): boolean =>
  /^\d/.test(words[at]?.lower ?? '') ||
  (GRAMMAR.at(words, at, 'not', 'never', 'neither', 'nor') ??
    MARKERS.at(words, at, ...BINDING_MARKERS) ??
    DETERMINERS.at(words, at, 'each', 'all', 'any', 'no', 'both') ??
    PRONOUNS.at(words, at, 'nobody', 'nothing') ??
    MODALS.at(words, at, 'must', 'shall', 'should', 'may', 'can') ??
    COMPARATORS.at(words, at, '<', '>', '<=', '>=') ??
    ADVERBS.at(words, at, 'only') ??
    TIMES.at(words, at, 'within') ??
    REPEATS.at(words, at) ??
    NUMBERS.at(words, at)) !== undefined;

/** Whether each word is logical. Every phrase that is tried asks this of all its words. */
const logicalIn = memoisedFor((words: readonly Lexeme[]) =>
  words.map(({ literal }, at) => !literal && isLogical(words, at)),
);

const isPause = (word: Lexeme | undefined): boolean => /^[,.;:!?\-–—]$/.test(word?.text ?? '');

/** The words from one index up to another, without punctuation at either end. */
export function wordingOf({ words }: SentenceReader, from: number, to: number): Wording {
  let [start, end] = [from, Math.min(to, words.length)];
  while (start < end - 1 && isPause(words[start])) start++;
  while (end > start + 1 && isPause(words[end - 1])) end--;
  const own = words.slice(start, end);
  const at = own[0]?.span.start ?? words[start - 1]?.span.end ?? 0;
  return {
    span: { start: at, end: own.at(-1)?.span.end ?? at },
    text: own.map(({ text, attached }, i) => (attached || i === 0 ? text : ` ${text}`)).join(''),
    logical: logicalIn(words).slice(start, end).includes(true),
  };
}

export const remark = (line: SentenceReader, kind: Remark['kind'], from: number, to: number): Remark => ({
  kind,
  ...wordingOf(line, from, to),
});

export interface VerbGroup {
  /** The index of the main verb. After a copula, the predicate is still to be read. */
  readonly head: number;
  readonly copula: boolean;
  readonly tense: Tense;
  /** It can have a subject. */
  readonly finite: boolean;
  /** It is one word, so it may share the auxiliaries of a verb before it. */
  readonly bare: boolean;
  readonly modal?: Modal;
  readonly negated: boolean;
  readonly passive: boolean;
  readonly marks: readonly Mark[];
  readonly remarks: readonly Remark[];
}

/** A clause, with what the next one may share with it. */
export interface Clause {
  readonly atom: Atom;
  readonly links: readonly Subordinate[];
  readonly verb: VerbGroup;
  readonly subject: RoleFiller | undefined;
  /** It states its subject. */
  readonly independent: boolean;
}

export interface Subordinate {
  readonly marker: Marker;
  readonly frame: Frame;
}

export const wordsIn = (words: readonly Lexeme[], { span }: { readonly span: Lexeme['span'] }): Lexeme[] =>
  words.filter((word) => word.span.start >= span.start && word.span.end <= span.end);

export const isVerb = (line: SentenceReader, at: number): boolean => isTagged(line, at, 'VERB', 'AUX');

/** After "to" or a modal, a word that can be a verb is one, whatever its tag. */
export const isInfinitive = (line: SentenceReader, at: number): boolean =>
  isVerb(line, at) ||
  (isTagged(line, at, 'NOUN', 'ADJ') && line.isVerb((line.words[at]?.lower ?? '').replace(/^.*-/, '')));
