// The parts of a noun phrase that say which things are meant, each as a condition. `conditions.ts` puts them together.

import type { Atom, Mention, RoleFiller } from '../../english/frames/frame.js';
import { isDescribed, membersOf, subjectOf } from '../../english/frames/walk.js';
import { wordsOf } from '../../english/layout/sentences.js';
import { GRAMMAR } from '../../english/lexicon/function-words.js';
import { areOpposites } from '../../english/lexicon/opposites.js';
import type { Expression } from '../../language/tree.js';
import type { Span } from '../../source/span.js';
import { cover } from '../../source/span.js';
import { isGeneric } from '../discourse/kinds.js';
import { binary, junction, opaque, withSpan } from '../expressions.js';
import type { TextContext } from '../setting/text-context.js';
import { atomsSaying } from '../setting/text-index.js';
import { factOf } from './facts.js';
import { stateFact } from './states.js';
import { hasValue, termOf } from './terms.js';

/** That a term is the thing, or is of the kind, that a phrase names. */
export function identityTest(term: Expression, other: Mention, context: TextContext): Expression {
  const kind = context.enumerations.valueOf(other);
  const thing = context.discourse.thingOf(other);
  if (kind) return hasValue(kind, term, other.span, context);
  if (termOf(other, context).kind === 'anything') return opaque(other);
  if (other.determiner === 'definite' || !thing)
    return { ...binary('=', term, termOf(other, context)), span: other.span };
  return { kind: 'is', subject: term, type: thing.type, span: other.span };
}

/** That a thing is among those excepted. In "every invoice except *the disputed ones*", they are those in a state. */
export function exceptionTest(host: Mention, other: Mention, context: TextContext): Expression {
  const term = termOf(host, context);
  const { noun, senses, plural, modifiers } = other;
  const isByState =
    plural &&
    (noun === host.noun || senses.includes('substitute')) &&
    !isDescribed(other) &&
    !context.enumerations.valueOf(other) &&
    modifiers.every(({ kind }) => kind === 'adjective' || kind === 'participle');
  const states = isByState ? modifiers.map(({ word }) => stateFact(word, term, other.span, context)) : [];
  return junction(hasAlternatives(other) ? 'or' : 'and', states) ?? identityTest(term, other, context);
}

/** "Guests *on the list*" narrows, where some clause asks whether one is on the list. Otherwise it only sets the scene. */
export function testedPreposition(
  mention: Mention,
  preposition: string,
  filler: RoleFiller,
  context: TextContext,
): Expression | undefined {
  const { thingOf } = context.discourse;
  const isIt = (atom: Atom): boolean =>
    atom.kind === 'state' &&
    thingOf(membersOf(atom.value)[0]) === thingOf(membersOf(filler)[0]) &&
    thingOf(subjectOf(atom))?.noun === thingOf(mention)?.noun;
  const asked = isGeneric(mention)
    ? atomsSaying(context.atoms, preposition).find((atom) => isIt(atom) && !context.uses.has(atom))
    : undefined;
  // "A parcel under a hold", where a step asks whether there is a hold.
  const isThere = (atom: Atom): boolean =>
    atom.kind === 'state' && !atom.predicate && !atom.value && subjectOf(atom)?.noun === membersOf(filler)[0]?.noun;
  const test =
    asked ?? context.atoms.find((atom) => preposition === 'under' && isThere(atom) && !context.uses.has(atom));
  const fact = test && factOf(test, context);
  return fact && withSpan(fact, cover(mention.at, filler.span));
}

/** "*Torn or stained* ballots" */
export const hasAlternatives = ({ text }: Mention): boolean =>
  wordsOf(text).some((_, at, words) => GRAMMAR.at(words, at, 'or'));

/** What the words before a noun say of its thing: "a *cancelled* order". */
export function modifierFacts(mention: Mention, term: Expression, context: TextContext): Expression | undefined {
  const whole = (span: Span): Span => cover(mention.at, span);
  const modifiers = (context.discourse.meaningOf(mention).states ?? []).filter(
    // "A signed note" may be what the steps call the thing.
    ({ senses, word }) =>
      !senses.includes('comparative') && !context.discourse.thingOf(mention)?.words.split(' ').includes(word),
  );
  // "Both signed and unsigned forms" are all forms.
  const telling = modifiers.filter(({ word }) => !modifiers.some((other) => areOpposites(word, other.word)));
  const states = telling.flatMap(({ word, span }, i) => {
    const pairs = [`${telling[i - 1]?.word} ${word}`, `${word} ${telling[i + 1]?.word}`];
    const [ends, begins] = pairs.map((words) => context.enumerations.valueNamed(words));
    return ends
      ? []
      : [begins ? hasValue(begins, term, whole(span), context) : stateFact(word, term, whole(span), context)];
  });
  // "Urgent and routine messages" are one or the other, since a thing has one listed value at a time.
  const isEither = states.every((one) => one.kind === 'binary') || hasAlternatives(mention);
  return junction(isEither ? 'or' : 'and', states);
}
