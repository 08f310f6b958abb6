// The second stage: a tree as frames. It depends on one sentence and its place, and is the last to see words.
//
// The grammar follows the order and the classes of the words, and asks the tree only where those leave a choice.

import { GRAMMAR, MODALS } from '../lexicon/function-words.js';
import { ADJECTIVES } from '../lexicon/senses.js';
import type { Lexeme } from '../trees/lexeme.js';
import type { SentenceTree } from '../trees/trees.js';
import type { Atom, Frame, Part, SentenceFrames, Wording } from './frame.js';
import type { GrammarContext } from './grammar.js';
import { bestAttempt, type ScoredReading } from './retagging.js';
import { isLogical } from './sentence-reader.js';
import { mainAtoms, mapMainAtoms, membersOf } from './walk.js';

/** The parser and the grammar are two opinions. Where they differ on a verb or its subject or object, one is wrong. */
function disagreementsOf({ sentence }: ScoredReading, words: readonly Lexeme[]): number {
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

function asideOf({ span, words, isProviso }: SentenceTree['asides'][number]): Wording {
  const spelled = words.map((word) => ({ lower: word.toLowerCase(), lemma: word.toLowerCase() }));
  return { span, text: words.join(' '), logical: !isProviso && spelled.some((_, at) => isLogical(spelled, at)) };
}

/** A lead-in that stops before its verb is read with a verb in that place, which is then taken out again. */
function leadInAttempt(words: readonly Lexeme[], context: GrammarContext): ScoredReading | undefined {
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
  const attempt = bestAttempt([...own, verb], context);
  const isStem = (atom: Atom): boolean => atom.at.start === span.start;
  if (!attempt.sentence.parts.some(({ frame }) => mainAtoms(frame).some(isStem))) return undefined;
  const blank = (atom: Atom): Frame =>
    isStem(atom) ? { kind: 'blank', span, text: '', logical: false, stem: atom } : atom;
  const parts = attempt.sentence.parts.map((part) => ({ ...part, frame: mapMainAtoms(part.frame, blank) }));
  return { ...attempt, sentence: { ...attempt.sentence, parts } };
}

export function framesOf({ words, margin, asides }: SentenceTree, context: GrammarContext): SentenceFrames {
  const best = leadInAttempt(words, context) ?? bestAttempt(words, context);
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
  return { ...best.sentence, parts, asides: [...best.sentence.asides, ...asides.map(asideOf)], signals };
}
