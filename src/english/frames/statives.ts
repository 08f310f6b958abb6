// Whether a verb tells of an action or of how things are can depend on what stands around it.

import { DETERMINERS } from '../lexicon/function-words.js';
import { participle } from '../participle.js';
import { isOfField } from '../trees/lexeme.js';
import type { Idiom } from './liftings.js';
import { wordsIn } from './sentence-reader.js';
import { mentionAs, roleFor, roleOf, subjectOf } from './walk.js';

/** "Some accounts are frozen" says how they are, and freezes none. */
export const stativePassive: Idiom = (atom, { words }) => {
  const subject = subjectOf(atom);
  const isSome =
    subject?.plural &&
    DETERMINERS.at(
      words,
      words.findIndex(({ span }) => span.start === subject.span.start),
      'indefinite',
    );
  if (
    atom.kind !== 'event' ||
    !atom.passive ||
    atom.tense !== 'present' ||
    atom.modal ||
    !isSome ||
    atom.roles.length > 1 ||
    atom.span.end !== atom.at.end ||
    atom.span.start !== words[0]?.span.start
  )
    return undefined;
  return { ...atom, kind: 'state', predicate: participle(atom.verb), senses: [], roles: [roleFor('subject', subject)] };
};

/** A form that "must include a date" only has one. A system that "shall include" it puts it in. */
export const includingAsAction: Idiom = (atom) => {
  const subject = subjectOf(atom);
  const isDoer =
    subject?.does !== undefined ||
    subject?.senses.includes('performer') === true ||
    subject?.pronoun === 'he' ||
    subject?.pronoun === 'she';
  return atom.kind === 'event' &&
    atom.senses.includes('including') &&
    atom.modal &&
    !atom.passive &&
    isDoer &&
    roleOf(atom, 'object')
    ? { ...atom, senses: atom.senses.filter((sense) => sense !== 'stative') }
    : undefined;
};

/** A name that "must match" another, or a notice that "shall state" a date, does nothing. It has to be so. */
export const requiredProperty: Idiom = (atom, { words }) => {
  if (
    atom.kind !== 'event' ||
    !['must', 'shall', 'should'].includes(atom.modal ?? '') ||
    atom.senses.includes('stative')
  )
    return undefined;
  const subject = subjectOf(atom);
  const isWriting =
    subject &&
    !subject.pronoun &&
    !subject.senses.some((sense) => sense === 'performer' || sense === 'aim') &&
    isOfField(wordsIn(words, { span: subject.at })[0], 'writing');
  const isFormed = atom.senses.includes('formatting') && roleOf(atom, 'in', 'as') && !mentionAs(atom, 'as')?.adjectival;
  const isQualified = atom.senses.includes('qualifying') && !roleOf(atom, 'actor') && subject?.plural && !atom.deadline;
  const isSo = atom.passive ? isFormed || isQualified : atom.senses.includes('bearing') && isWriting;
  return isSo ? { ...atom, senses: [...atom.senses, 'stative', 'pointing'] } : undefined;
};

/** A chef who "costs the dishes" works out their price. */
export const pricingAsAction: Idiom = (atom) =>
  atom.kind === 'event' &&
  atom.senses.includes('measuring') &&
  atom.senses.includes('stative') &&
  mentionAs(atom, 'object')?.determiner === 'definite' &&
  !roleOf(atom, 'amount') &&
  !atom.remarks.some(({ kind }) => kind === 'stray')
    ? { ...atom, senses: [] }
    : undefined;

/** Whoever "assumes the chair" takes it, and supposes nothing. */
export const assumingAsAction: Idiom = (atom) =>
  atom.kind === 'event' &&
  atom.senses.includes('doable') &&
  atom.senses.includes('pointing') &&
  atom.tense !== 'order' &&
  !atom.content &&
  mentionAs(atom, 'object')?.determiner === 'definite'
    ? { ...atom, senses: [] }
    : undefined;
