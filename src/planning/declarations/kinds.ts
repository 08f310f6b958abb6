// What things are: kinds, parts, listed values and definitions.
import { type Clause, lower, membersOf, type Phrase, wording } from '../../english/clauses/clause.js';
import { safeName } from '../../language/names.js';
import { subexpressions } from '../../language/walk.js';
import { conditionOf } from '../conditions.js';
import type { Context } from '../context.js';
import { applied, binary } from '../expressions.js';
import { ownerOf } from '../references/naming.js';
import { isGeneric, type RuleContext, typeOfPhrase } from './generic.js';

const VALUE = '[\\p{L}][\\p{L}\\d-]*(?: [\\p{L}\\d-]+)??';
const LIST = new RegExp(
  `^(?:either |one of (?:: )?|: )?((?:(?:an? )?${VALUE} , )*(?:an? )?${VALUE}(?: ,)? (?:or|and) (?:an? )?${VALUE})(?: \\.)?$`,
  'u',
);
const CLASSIFYING = /^(grade|classify|rate|mark|label|rank|categori[sz]e|class|score|code|flag|tag|assess|record)$/;

const ofIn = (phrase: Phrase): Phrase | undefined =>
  phrase.attachments.find(({ preposition }) => preposition === 'of')?.phrase;

/** "A guest is a person", "A chapter is part of a book", "A kit consists of a swab and a tube". */
export function taxonomy(clause: Clause, { vocabulary }: RuleContext): boolean {
  const { subject, predicate } = clause;
  if (!subject || !isGeneric(subject) || clause.modal || clause.negated || clause.adverbials.length > 0) return false;
  const type = (phrase: Phrase): string => typeOfPhrase(phrase, vocabulary);
  const listed =
    /^(consist|comprise|compose|make)$/.test(clause.verb) && (clause.verb !== 'make' || clause.passive)
      ? (clause.object ?? clause.obliques.find(({ preposition }) => /\bof$/.test(preposition))?.phrase)
      : undefined;
  if (listed) for (const part of membersOf(listed)) vocabulary.relate(type(part), { whole: type(subject) });
  if (listed || predicate?.preposition !== '') return listed !== undefined;
  const { phrase } = predicate;
  const whole = /^(part|component)$/.test(phrase.head.lemma) ? ofIn(phrase) : undefined;
  const parent = /^(kind|type|sort|form)$/.test(phrase.head.lemma) ? ofIn(phrase) : phrase;
  if (
    !parent ||
    parent.disjunctive ||
    parent.pronoun ||
    !(whole ?? isGeneric(parent)) ||
    (subject.determiner === 'bare' && !subject.plural)
  )
    return false;
  for (const member of membersOf(subject))
    vocabulary.relate(
      type(member),
      whole ? { whole: type(whole) } : { parent: vocabulary.typeOf([parent.head.lemma]) },
    );
  return true;
}

function valuesIn(words: string, conjunction: RegExp): string[] | undefined {
  const list = conjunction.test(words) ? LIST.exec(words)?.[1] : undefined;
  return list?.split(/ , (?:or |and )?| or | and /).map((value) => value.replace(/^an? /, ''));
}

const wordsAfter = (clause: Clause, index: number): string =>
  wording(clause.sentence.filter((word) => word.index > index));

/** "The priority of a message is routine, urgent or flash", "There are three grades: new, worn and broken". */
export function enumeration(clause: Clause, { vocabulary }: RuleContext): boolean {
  const { subject } = clause;
  if (!subject || subject.pronoun || clause.negated || clause.marker !== '') return false;
  const colon = clause.sentence.find(({ text }) => text === ':');
  const counted = [subject, clause.object].find(
    (phrase) => phrase?.plural && phrase.words.some(({ pos }) => pos === 'NUM'),
  );
  const copula = clause.sentence.find(({ lemma, index }) => lemma === 'be' && index > subject.head.index);
  const values =
    colon && counted
      ? valuesIn(wordsAfter(clause, colon.index), / (or|and) /)
      : copula && valuesIn(wordsAfter(clause, copula.index), / or /);
  // "The claim is approved or rejected" is a step.
  if (!values || values.every((value) => vocabulary.domain.participles.has(value.split(' ')[0] ?? ''))) return false;
  const owner = ownerOf(subject);
  const named = counted ?? (owner || subject.determiner === 'definite' ? subject : undefined);
  vocabulary.enumerate(named?.head.lemma ?? `${subject.head.lemma} kind`, values, (owner ?? subject).head.lemma);
  return true;
}

/** A step that sorts its object into listed values: "grade it as new, worn or broken". */
export function classification(clause: Clause, { vocabulary }: Context): void {
  const as = clause.sentence.find((word) => lower(word) === 'as' && word.index > clause.head.index);
  const values = as && CLASSIFYING.test(clause.verb) ? valuesIn(wordsAfter(clause, as.index), / or /) : undefined;
  if (values) vocabulary.enumerate(clause.verb === 'grade' ? 'grade' : `${clause.verb} class`, values);
}

/** "A loan is overdue if its due date has passed". */
export function definition(clause: Clause, context: RuleContext): boolean {
  const { subject, complement } = clause;
  const [condition, ...others] = clause.adverbials;
  const deemed =
    /^(consider|deem|count|regard|treat|call)$/.test(clause.verb) && complement?.verb === 'be' ? complement : undefined;
  const { head, verb, predicate } = deemed ?? clause;
  if (!subject || !isGeneric(subject) || verb !== 'be' || predicate || clause.negated || clause.modal) return false;
  if (!condition || others.length > 0 || !/^(if|when)$/.test(condition.marker)) return false;
  const name = safeName(lower(head));
  const { relations, participles } = context.vocabulary.domain;
  const formula = conditionOf(condition, context);
  const circular = subexpressions(formula).some((part) => part.kind === 'apply' && part.name === name);
  if (relations.has(name) || participles.has(name) || circular) return false;
  const term = context.terms.of(subject);
  context.declarations.push({
    kind: 'derive',
    head: applied(name, [term], head.span),
    condition: context.terms.close(binary('and', term, formula)),
    comments: [],
    span: clause.extent,
  });
  context.vocabulary.derive(name);
  return true;
}
