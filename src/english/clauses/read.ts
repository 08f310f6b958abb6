// A sentence as clauses. The parser's best tree stands unless it makes no sense as a sentence of a procedure.

import type { Passage } from '../../documents/document.js';
import { LIMITS } from '../../source/limits.js';
import { type Pins, parse, wordClasses } from '../syntax/parse.js';
import type { Word } from '../tree.js';
import { type Clause, lower } from './clause.js';
import { clauseOf } from './clauses.js';
import { type Fault, faultsIn, type Grammar, isSentence } from './faults.js';
import { rootsOf } from './node.js';
import { hasWords, type Piece, piecesOf, splice } from './pieces.js';
import { repaired } from './repairs.js';
import { coordinated, examplesAt, seamIn } from './seams.js';

export type { Grammar } from './faults.js';

/** How many words may be given another class, one after another. */
const MOST_PINS = 2;
/** What a point of the parser's score weighs against a fault. */
const PER_POINT = 0.03;

export interface Reading extends Piece {
  readonly clause: Clause;
  /** It rests on a tree that the parser did not put first. */
  readonly doubtful: boolean;
}

interface Attempt {
  readonly clause: Clause;
  readonly faults: readonly Fault[];
  readonly pins: Pins;
  readonly behind: number;
}

function clauseIn(words: readonly Word[]): Clause | undefined {
  const [root] = rootsOf(repaired(words));
  return root && clauseOf(root);
}

const costOf = ({ faults, pins, behind }: Attempt): number =>
  faults.reduce((sum, { weight }) => sum + weight, 0) + 0.2 * pins.size + PER_POINT * behind;

const cheapest = (attempts: readonly Attempt[]): Attempt | undefined =>
  attempts.toSorted((a, b) => costOf(a) - costOf(b))[0];

function attempt(passage: Passage, pins: Pins, grammar: Grammar): Attempt | undefined {
  const attempts: Attempt[] = [];
  for (const tree of parse(passage, grammar.model, pins)) {
    const clause = clauseIn(tree.words);
    if (clause) attempts.push({ clause, faults: faultsIn(clause, grammar), pins, behind: tree.behind });
    if (attempts.at(-1)?.faults.length === 0) break;
  }
  return cheapest(attempts);
}

function mended(passage: Passage, first: Attempt, grammar: Grammar): Attempt {
  let best = first;
  while (best.pins.size < MOST_PINS) {
    const { pins, faults } = best;
    const remedies = faults.flatMap((one) => one.remedies).slice(0, 4);
    const better = cheapest([
      best,
      ...remedies.flatMap((remedy) => attempt(passage, new Map([...pins, ...remedy]), grammar) ?? []),
    ]);
    if (!better || better.pins.size === pins.size) break;
    best = better;
  }
  return best;
}

/** "Record test results in the log" reads as well with "record" for a noun. */
function mayBeOrder(clause: Clause, text: string, { model, isVerb, expectsOrders }: Grammar): boolean {
  const opening = /^[a-z]+(?= |\.?$)/.exec(text.toLowerCase())?.[0] ?? '';
  const [first, second] = clause.sentence;
  const isKnown =
    isVerb(opening) || (expectsOrders === true && wordClasses(model, opening).verb && !/(s|ed|ing)$/.test(opening));
  if (
    !isKnown ||
    opening === 'do' ||
    second?.text === 'of' ||
    (clause.form === 'imperative' && clause.head.index === 0)
  )
    return false;
  if (!isSentence(clause) || clause.form === 'imperative')
    return expectsOrders === true || !/^(and|or)$/.test(second?.text ?? '');
  const hasAuxiliary = clause.passive || clause.perfect || clause.modal !== undefined || clause.verb === 'be';
  if (hasAuxiliary || first?.index === clause.subject?.head.index || clause.subject?.determiner !== 'bare')
    return false;
  if (expectsOrders) return clause.head.form !== 'VBZ' || wordClasses(model, lower(clause.head)).noun;
  return (
    wordClasses(model, lower(clause.head)).noun &&
    !clause.object &&
    !clause.complement &&
    !/^[A-Z]/.test(second?.text ?? '')
  );
}

function asOrder(passage: Passage, grammar: Grammar): Attempt | undefined {
  const polite = splice(splice(passage, 0, 1, passage.text.charAt(0).toLowerCase()), 0, 0, 'Please ');
  const order = attempt(polite, new Map([[1, { pos: 'VERB', form: 'VB' }]]), grammar);
  // "Work on the order continues all day" has a verb of its own further on.
  const runsOn =
    order?.clause.complement?.marker === '' &&
    order.clause.complement.head.form === 'VBZ' &&
    order.clause.obliques.length + Number(order.clause.complement.subject?.words[0]?.index !== 2) > 0;
  return order?.clause.form === 'imperative' && order.clause.head.index === 1 && !runsOn
    ? { ...order, behind: 0 }
    : undefined;
}

function best(passage: Passage, grammar: Grammar): Attempt | undefined {
  const first = attempt(passage, new Map(), grammar);
  if (!first) return undefined;
  const order = mayBeOrder(first.clause, passage.text, grammar) ? asOrder(passage, grammar) : undefined;
  return order ?? mended(passage, first, grammar);
}

const before = (passage: Passage, { span }: Word): Passage =>
  splice(passage, Array.from(passage.starts).lastIndexOf(span.start), passage.text.length, '.');
const after = (passage: Passage, { span }: Word): Passage =>
  splice(passage, 0, Array.from(passage.ends).lastIndexOf(span.end) + 1);

/** Where the parser has lost its way in a long sentence, its parts are read one by one. */
function inParts(passage: Passage, whole: Attempt, grammar: Grammar): Attempt {
  const examples = examplesAt(whole.clause);
  const shorter = examples && best(before(passage, examples), grammar);
  if (shorter && isSentence(shorter.clause)) return shorter;
  const seam = seamIn(whole.clause);
  const [left, right] = seam ? [best(before(passage, seam), grammar), best(after(passage, seam), grammar)] : [];
  const sound = seam && left && right && isSentence(left.clause) && isSentence(right.clause) && right.clause.subject;
  const clause = sound ? clauseIn(coordinated(left.clause.sentence, seam, right.clause.sentence)) : undefined;
  return clause ? { ...whole, clause } : whole;
}

function readPiece(piece: Piece, grammar: Grammar): Reading[] {
  const { cues, passage } = piece;
  // What comes after "followed by" is no sentence, and is not to be mended into one.
  const gerund: Pins = new Map(/^\w+ing \w/.test(passage.text) ? [[0, { pos: 'VERB', form: 'VBG' }]] : []);
  const fragment = cues.includes('followed')
    ? clauseIn(parse(passage, grammar.model, gerund)[0]?.words ?? [])
    : undefined;
  if (fragment) return [{ ...piece, clause: fragment, doubtful: false }];
  const whole = best(passage, grammar);
  if (!whole) return [];
  const { clause, behind } = inParts(piece.passage, whole, grammar);
  return [{ ...piece, clause, doubtful: behind > 0 }];
}

/** The parser takes each mark of punctuation as a word, so those are bounded too. */
export const isTooLong = ({ text }: Passage): boolean =>
  text.split(/\s+/, LIMITS.sentenceWords + 1).length > LIMITS.sentenceWords ||
  (text.match(/[^\p{L}\p{N}\s]/gu)?.length ?? 0) > 2 * LIMITS.sentenceWords;

export const readSentence = (sentence: Passage, grammar: Grammar): Reading[] =>
  piecesOf(sentence)
    .filter(hasWords)
    .flatMap((piece) => readPiece(piece, grammar));
