// A sentence as clauses. The parser's best tree stands unless it makes no sense as a sentence of a procedure.
import type { Passage } from '../../documents/document.js';
import { type Model, parse, wordClasses } from '../syntax/parse.js';
import type { Tree } from '../tree.js';
import { type Clause, lower } from './clause.js';
import { clauseOf } from './clauses.js';
import { rootsOf } from './node.js';
import { type Piece, piecesOf, splice } from './pieces.js';

export const MOST_WORDS = 400;

export interface Reading extends Piece {
  readonly clause: Clause;
  /** It rests on a tree that the parser did not put first. */
  readonly doubtful: boolean;
}

export interface Grammar {
  readonly model: Model;
  /** Whether a word, as it is spelled, is a verb that the domain lists. */
  readonly isVerb: (word: string) => boolean;
}

function clauseIn({ words }: Tree): Clause | undefined {
  const [root] = rootsOf(words);
  return root && clauseOf(root);
}

const isSentence = ({ form, marker, subject }: Clause): boolean =>
  marker === '' && form !== 'fragment' && (subject !== undefined || form === 'imperative');

/** "Record test results in the log" reads as well with "record" for a noun. */
function mayBeOrder(clause: Clause, text: string, { model, isVerb }: Grammar): boolean {
  const opening = /^[a-z]+(?= |\.?$)/.exec(text.toLowerCase())?.[0];
  const first = clause.words.find(({ index }) => index === 0);
  if (opening === undefined || !isVerb(opening) || (clause.form === 'imperative' && first === clause.head))
    return false;
  if (!isSentence(clause) || clause.form === 'imperative') return true;
  const hasAuxiliary = clause.passive || clause.perfect || clause.modal !== undefined || clause.verb === 'be';
  const unsure = !hasAuxiliary && wordClasses(model, lower(clause.head)).noun && !clause.object && !clause.complement;
  return unsure && first !== clause.subject?.head;
}

function readPiece(piece: Piece, grammar: Grammar): Reading[] {
  const [best, ...others] = parse(piece.passage, grammar.model);
  const clause = best && clauseIn(best);
  if (!clause) return [];
  if (mayBeOrder(clause, piece.passage.text, grammar)) {
    const { passage } = piece;
    const polite = splice(splice(passage, 0, 1, passage.text.charAt(0).toLowerCase()), 0, 0, 'Please ');
    const order = parse(polite, grammar.model)
      .map(clauseIn)
      .find((one) => one?.form === 'imperative' && one.head.index === 1);
    if (order) return [{ ...piece, clause: order, doubtful: false }];
  }
  const better = isSentence(clause) ? undefined : others.map(clauseIn).find((one) => one && isSentence(one));
  return [{ ...piece, clause: better ?? clause, doubtful: better !== undefined }];
}

export const isTooLong = ({ text }: Passage): boolean => text.split(/\s+/, MOST_WORDS + 1).length > MOST_WORDS;

export const readSentence = (sentence: Passage, grammar: Grammar): Reading[] =>
  piecesOf(sentence).flatMap((piece) => readPiece(piece, grammar));
