// What must be true of every run: "every accepted order is eventually shipped", "it is never shipped before it is paid".
import { argumentsOf, type Clause, chainOf, lower, phrasesIn, wording } from '../../english/clauses/clause.js';
import { clauseOf } from '../../english/clauses/clauses.js';
import { rootsOf } from '../../english/clauses/node.js';
import { agentOf } from '../../english/clauses/sharing.js';
import { safeName } from '../../language/names.js';
import { type Expression, THING } from '../../language/tree.js';
import { mapExpression } from '../../language/walk.js';
import { conditionOf } from '../conditions.js';
import { anything, applied, binary, binding, joined, not } from '../expressions.js';
import { namingOf } from '../references/naming.js';
import { isGeneric, type RuleContext, typeOfPhrase } from './generic.js';
import { precondition } from './permissions.js';

/** Under such a heading no sentence is a step, so "the order" may stand in a property too. */
const SECTION = /^(properties|guarantees)(_|$)/;
const IN_TIME = /\b(eventually|ultimately|sooner or later|in the end|at some point)\b/;
const TRIGGERING = /^(if|when|whenever|once|after)$/;
const MOST_WORDS_IN_A_NAME = 10;

const temporal = (operator: 'always' | 'eventually', operand: Expression): Expression => ({
  kind: 'unary',
  operator,
  operand,
  span: operand.span,
});

/** What a clause speaks of, without its modal and its denial. */
function factOf({ modal: _, subject, ...clause }: Clause, context: RuleContext): Expression {
  const someone = subject?.determiner === 'no' ? { ...subject, determiner: 'indefinite' as const } : subject;
  const obliques = clause.obliques.filter(({ phrase }) => !IN_TIME.test(wording(phrase.words)));
  return conditionOf(
    { ...clause, ...(someone && { subject: someone }), obliques, negated: false, conjuncts: [] },
    context,
  );
}

/** "An accepted order", "an order that is accepted", "once an order is accepted". */
function triggersOf({ subject, adverbials }: Clause, context: RuleContext): Expression[] {
  const clauses = adverbials.filter(({ marker }) => TRIGGERING.test(marker));
  if (!subject) return [];
  const states = namingOf(subject).participles.map((word) =>
    applied(context.vocabulary.relation(lower(word), [THING]), [context.terms.of(subject)], word.span),
  );
  const relatives = subject.relatives.map((one) =>
    argumentsOf(one).some(({ antecedent }) => antecedent)
      ? one
      : { ...one, [one.subject ? 'object' : 'subject']: subject },
  );
  return [...states, ...[...relatives, ...clauses].map((one) => conditionOf(one, context))];
}

/** The clause and those that share its subject, "shipped or cancelled", which `declare` hands over one by one. */
function alternativesOf(clause: Clause): Clause[] {
  const chain = rootsOf(clause.sentence).flatMap((root) => chainOf(clauseOf(root)));
  const sharing = chain.filter(({ subject }) => subject?.head.index === clause.subject?.head.index);
  return sharing.length > 1 && sharing.slice(1).every(({ negated }) => !negated) ? sharing : [clause];
}

const isOwedInTime = (clause: Clause): boolean =>
  IN_TIME.test(wording(clause.words)) &&
  !clause.negated &&
  clause.subject?.determiner !== 'no' &&
  !/^(may|can|might|could)$/.test(clause.modal ?? '');

const isRuledOut = ({ adverbs, subject }: Clause): boolean => adverbs.includes('never') || subject?.determiner === 'no';

function response([first, ...rest]: readonly Clause[], context: RuleContext): Expression | undefined {
  if (!first?.subject) return undefined;
  const link = rest.some(({ link }) => link === 'or') ? 'or' : 'and';
  const goal = temporal('eventually', joined(link, factOf(first, context), ...rest.map((one) => factOf(one, context))));
  const [trigger, ...more] = triggersOf(first, context);
  return trigger ? temporal('always', binary('implies', joined('and', trigger, ...more), goal)) : goal;
}

/** A fact outlasts its event, so "never afterwards" is about one that is not yet so. */
function absence(clause: Clause, context: RuleContext): Expression | undefined {
  const limit = clause.adverbials.find(({ marker }) => /^(before|until)$/.test(marker));
  const isSequel = clause.adverbials.some(({ marker }) => /^(once|after)$/.test(marker));
  if (!limit && !isSequel && !(clause.subject && namingOf(clause.subject).participles.length > 0)) return undefined;
  const unmet = not(factOf(clause, context));
  const demand = limit ? binary('unless', unmet, conditionOf(limit, context)) : temporal('always', unmet);
  const [trigger, ...more] = triggersOf(clause, context);
  return trigger ? temporal('always', binary('implies', joined('and', trigger, ...more, unmet), demand)) : demand;
}

/**
 * "Every order" is any order, and "a reply" that is owed is some reply. "The clerk" stays a bare name, which means the
 * clerk of the steps.
 */
function quantified(formula: Expression, clause: Clause, { terms, vocabulary }: RuleContext): Expression {
  const typesIn = (phrases: ReturnType<typeof argumentsOf>): Map<string, string> =>
    new Map(
      phrases
        .flatMap(phrasesIn)
        .filter(isGeneric)
        .flatMap((phrase) => {
          const term = terms.of(phrase);
          return term.kind === 'name' ? [[term.name, typeOfPhrase(phrase, vocabulary)] as const] : [];
        }),
    );
  const own = argumentsOf(clause);
  const given = clause.adverbials.filter(({ marker }) => TRIGGERING.test(marker)).flatMap(argumentsOf);
  const every = typesIn([
    ...given,
    ...own.filter((one) => one === clause.subject || /^(each|all)$/.test(one.determiner)),
  ]);
  const some = typesIn([...own, ...clause.adverbials.flatMap(argumentsOf)]);
  const isSome = (part: Expression): boolean => part.kind === 'name' && some.has(part.name) && !every.has(part.name);
  return binding(
    mapExpression(formula, (part) => (isSome(part) ? anything(part.span) : part)),
    every,
  );
}

/** A verdict goes under this name, so it is made of the sentence's own words. */
function nameOf({ sentence }: Clause, { declarations }: RuleContext): string {
  const name = safeName(wording(sentence.filter(({ pos }) => pos !== 'PUNCT').slice(0, MOST_WORDS_IN_A_NAME)));
  const namesakes = declarations.filter((one) => one.kind === 'property' && one.name?.startsWith(name)).length;
  return namesakes === 0 ? name : `${name}_${namesakes + 1}`;
}

/** "The clerk eventually files the form" is a step. A rule is about anything of a kind, and names nobody to do it. */
function isRule(clause: Clause, context: RuleContext): boolean {
  const { subject, form } = clause;
  if (!subject || form === 'imperative' || form === 'fragment') return false;
  if (SECTION.test(context.procedure)) return true;
  const isAboutAny = [subject, ...clause.adverbials.flatMap(argumentsOf)].some(isGeneric);
  const isStep =
    isOwedInTime(clause) && agentOf(clause) && clause.verb !== 'be' && !/^(each|all)$/.test(subject.determiner);
  return isAboutAny && !isStep && form !== 'past';
}

export function property(clause: Clause, context: RuleContext): boolean {
  const alternatives = alternativesOf(clause);
  const [lead = clause] = alternatives;
  const isResponse = isOwedInTime(lead) && isRule(lead, context);
  // The first of them has declared the rest.
  if (isResponse && lead.head.index !== clause.head.index) return true;
  const isAbsence = isRuledOut(clause) && isRule(clause, context);
  const formula = isResponse ? response(alternatives, context) : isAbsence ? absence(clause, context) : undefined;
  if (!formula) return false;
  const name = nameOf(clause, context);
  context.declarations.push({
    kind: 'property',
    name,
    formula: quantified(formula, clause, context),
    comments: [],
    span: clause.extent,
  });
  // `compile` judges constraints alone, and can find a step that comes too early.
  if (formula.kind === 'binary') precondition(clause, context);
  return true;
}
