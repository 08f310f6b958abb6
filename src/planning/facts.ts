// One clause as one fact: a state, a relation or an event.

import { type Clause, lower, membersOf, type Oblique, type Phrase, wording } from '../english/clauses/clause.js';
import { agentOf } from '../english/clauses/sharing.js';
import { participle } from '../english/participle.js';
import { type Expression, THING } from '../language/tree.js';
import { cover } from '../source/span.js';
import type { Context } from './context.js';
import { applied, binary, joined, named } from './expressions.js';
import { namingOf, ownerOf } from './references/naming.js';
import { cast, isManner, statedArguments, termOf, trimmed, verbOf } from './roles.js';
import { framing, isStative } from './verbs.js';

const CONTAINING = /^(in|inside|on)$/;
const MOST_WORDS_IN_A_NAME = 6;
const FUNCTION_WORDS = /^(DET|PUNCT|AUX|SCONJ|CCONJ)$/;

/** A fact that has these words for its name. */
export function fact(words: string, args: readonly Expression[], clause: Clause, { vocabulary }: Context): Expression {
  const name = vocabulary.relation(
    words.split(' ').slice(0, MOST_WORDS_IN_A_NAME).join(' '),
    args.map(() => THING),
  );
  return args.length === 0 ? named(name, clause.span) : applied(name, args, clause.head.span, clause.span);
}

/** A circumstance that is not analysed, and that the outside world decides: "in case of fire", "if necessary". */
export function circumstance(words: Clause['words'], { vocabulary }: Context): Expression {
  const telling = words.filter((word) => !FUNCTION_WORDS.test(word.pos)).slice(0, MOST_WORDS_IN_A_NAME);
  const [first = words[0], ...rest] = telling;
  const span = first ? cover(first.span, ...rest.map((word) => word.span)) : { start: 0, end: 0 };
  return applied(vocabulary.relation(wording(telling) || 'so', []), [], span);
}

/** "The priority is flash", "the item is worn": a value that an enumeration lists. */
function listedValue(words: string, clause: Clause, subject: Expression, context: Context): Expression | undefined {
  const listing = context.vocabulary.enumerations.filter(({ values }) => values.has(words));
  const enumeration = listing.find(({ relation }) => relation === clause.subject?.head.lemma) ?? listing.at(-1);
  const value = enumeration?.values.get(words);
  if (!enumeration || value === undefined) return undefined;
  const owner =
    clause.subject && enumeration.relation === clause.subject.head.lemma ? ownerOf(clause.subject) : undefined;
  const understood =
    enumeration.relation === clause.subject?.head.lemma
      ? context.discourse.latest(enumeration.bearer ?? '')
      : undefined;
  const bearer = owner ? context.terms.of(owner) : understood ? named(understood.name, subject.span) : subject;
  return {
    ...binary('=', applied(enumeration.relation, [bearer], clause.head.span), named(value, clause.head.span)),
    span: clause.span,
  };
}

const valueWords = (phrase: Phrase): string => namingOf(phrase).words;

const participants = (obliques: readonly Oblique[], clause: Clause, context: Context): Oblique[] =>
  obliques.filter((oblique) => oblique.phrase.head.index > clause.head.index && !isManner(oblique, context));

export function copular(clause: Clause, subject: Expression, context: Context): Expression {
  const { predicate } = clause;
  const state = (words: string): Expression =>
    listedValue(words, clause, subject, context) ?? fact(words, [subject], clause, context);
  if (!predicate) {
    const [oblique] = participants(clause.obliques, clause, context);
    const degree = clause.adverbs.filter((adverb) => /^(too|very)$/.test(adverb));
    const aim = clause.complement?.form === 'infinitive' ? ['to', clause.complement.verb] : [];
    const words = [...degree, lower(clause.head), ...aim].join(' ');
    const known = context.vocabulary.domain.participles.has(words) || oblique?.phrase.determiner === 'bare';
    if (!oblique || known) return state(words);
    return fact(`${words} ${oblique.preposition}`, [subject, termOf(oblique.phrase, context)], clause, context);
  }
  const { preposition, phrase } = predicate;
  if (preposition !== '' && phrase.determiner === 'definite') {
    const inside = CONTAINING.test(preposition) && context.vocabulary.domain.relations.has('inside');
    return fact(inside ? 'inside' : preposition, [subject, termOf(phrase, context)], clause, context);
  }
  const [first, ...rest] = membersOf(phrase).map((member) => state(`${preposition} ${valueWords(member)}`.trim()));
  return first ? joined(phrase.disjunctive ? 'or' : 'and', first, ...rest) : state(lower(clause.head));
}

/** The event of a clause, with its actor's place, as a trigger or a rule speaks of it. */
export function eventOf(clause: Clause, context: Context): Expression {
  const casting = cast(clause, context);
  const args = statedArguments(casting, clause, context);
  const withObject =
    clause.passive && !casting.players.some(Boolean) ? args.with(1, context.terms.omitted(clause, 'thing')) : args;
  const least = Math.min(2, casting.routine.parameters.length);
  return applied(participle(casting.verb), trimmed(withObject, least), clause.head.span, clause.span);
}

/** What a clause has done to its object, whoever did it. */
export function stateOf(clause: Clause, context: Context): Expression {
  const casting = cast(clause, context);
  const patient = casting.players.slice(1).find(Boolean);
  if (!patient && !clause.passive) return eventOf(clause, context);
  const term = patient ? termOf(patient, context) : context.terms.omitted(clause, 'thing');
  return applied(participle(casting.verb), [term], clause.head.span, clause.span);
}

export function verbal(clause: Clause, subject: Expression, context: Context): Expression {
  const { vocabulary } = context;
  const { complement, object } = clause;
  if (
    complement &&
    (clause.passive || /^(seem|appear|look|prove|become|remain|turn)$/.test(clause.verb)) &&
    complement.verb === 'be'
  )
    return copular({ ...complement, span: clause.span }, subject, context);
  const as = clause.obliques.find(({ preposition }) => preposition === 'as');
  if (clause.passive && as)
    return copular({ ...clause, predicate: { preposition: '', phrase: as.phrase } }, subject, context);
  if (complement && (framing(clause) || !object) && complement.form === 'infinitive') {
    const words = `${lower(clause.head)} to ${complement.verb}`;
    return fact(words, [subject, ...(complement.object ? [termOf(complement.object, context)] : [])], clause, context);
  }
  const { verb } = verbOf(clause, context);
  if (clause.passive) {
    const value = listedValue(lower(clause.head), clause, subject, context);
    if (value) return value;
    const able = clause.modal === 'can' || clause.modal === 'could';
    if (able || !vocabulary.isListed(verb))
      return fact(`${able ? 'can be ' : ''}${participle(verb)}`, [subject], clause, context);
    const said = cast(clause, context).players.filter(Boolean).length > 1 || agentOf(clause);
    return said ? eventOf(clause, context) : stateOf(clause, context);
  }
  const happens = vocabulary.isListed(verb) && !isStative(clause) && !clause.modal && clause.head.form !== 'VBG';
  if (happens && (object ?? clause.indirect)) return eventOf(clause, context);
  const [oblique] = object ? [] : participants(clause.obliques, clause, context);
  const other = object ?? oblique?.phrase;
  const possesses =
    clause.verb === 'have' && object?.determiner === 'definite' && vocabulary.domain.relations.has('holds');
  const stem =
    clause.head.form === 'VB' && !clause.modal
      ? clause.verb
          .replace(/(?<=s|sh|ch|x|o)$/, 'e')
          .concat('s')
          .replace('haves', 'has')
      : lower(clause.head);
  const words = possesses
    ? 'holds'
    : [clause.modal, stem, clause.particle, oblique?.preposition].filter(Boolean).join(' ');
  return fact(words, [subject, ...(other ? [termOf(other, context)] : [])], clause, context);
}
