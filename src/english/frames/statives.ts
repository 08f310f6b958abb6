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

/** "Include" describes in "the form must include a date", and is an action in "the system shall include a date". */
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

/** "The notice shall state a date" says how the notice must be, and is no step that it takes. */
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

/** "The chef costs the dishes" is an action, where "the dish costs $5" describes. */
export const pricingAsAction: Idiom = (atom) =>
  atom.kind === 'event' &&
  atom.senses.includes('measuring') &&
  atom.senses.includes('stative') &&
  mentionAs(atom, 'object')?.determiner === 'definite' &&
  !roleOf(atom, 'amount') &&
  !atom.remarks.some(({ kind }) => kind === 'stray')
    ? { ...atom, senses: [] }
    : undefined;

/** "She assumes the chair" is an action, where "she assumes that it is free" is none. */
export const assumingAsAction: Idiom = (atom) =>
  atom.kind === 'event' &&
  atom.senses.includes('doable') &&
  atom.senses.includes('pointing') &&
  atom.tense !== 'order' &&
  !atom.content &&
  mentionAs(atom, 'object')?.determiner === 'definite'
    ? { ...atom, senses: [] }
    : undefined;
