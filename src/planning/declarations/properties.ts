// What must be true of every run: "every accepted order is eventually shipped", "it is never shipped before it is paid".
import {
  argumentsOf,
  type Clause,
  chainOf,
  clausesIn,
  lower,
  type Phrase,
  phrasesIn,
  wording,
} from '../../english/clauses/clause.js';
import { clauseOf } from '../../english/clauses/clauses.js';
import { rootsOf } from '../../english/clauses/node.js';
import { agentOf } from '../../english/clauses/sharing.js';
import { participle } from '../../english/participle.js';
import { safeName } from '../../language/names.js';
import { type Declaration, type Expression, THING } from '../../language/tree.js';
import { mapExpression } from '../../language/walk.js';
import { conditionOf } from '../conditions.js';
import { anything, applied, binary, binding, joined, named, not } from '../expressions.js';
import { circumstance } from '../facts.js';
import { namingOf } from '../references/naming.js';
import { isGeneric, type RuleContext, typeOfPhrase } from './generic.js';
import { precondition } from './permissions.js';

/** Under such a heading no sentence is a step, so "the order" may stand in a property too. */
const SECTION = /^(properties|guarantees)(_|$)/;
const IN_TIME = /\b(eventually|ultimately|sooner or later|at some point)\b/;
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

/** The phrases that stand for each thing of their kind. */
const universalsOf = (clause: Clause): Phrase[] =>
  argumentsOf(clause).filter((one) => one === clause.subject || /^(each|all)$/.test(one.determiner));

const marked = ({ adverbials }: Clause, markers: RegExp): Clause[] =>
  adverbials.filter(({ marker }) => markers.test(marker));

/** "An accepted order", "an order that is accepted". */
function narrowing(phrase: Phrase, context: RuleContext): Expression[] {
  const states = namingOf(phrase).participles.map((word) =>
    applied(context.vocabulary.relation(lower(word), [THING]), [context.terms.of(phrase)], word.span),
  );
  const relatives = phrase.relatives.map((one) =>
    argumentsOf(one).some(({ antecedent }) => antecedent)
      ? one
      : { ...one, [one.subject ? 'object' : 'subject']: phrase },
  );
  return [...states, ...relatives.map((one) => conditionOf(one, context))];
}

/** What calls for the rule. Words that are not analysed make a circumstance, and so never widen it. */
function triggersOf(clause: Clause, context: RuleContext): Expression[] {
  const loose = clause.subject?.attachments.filter(({ preposition }) => preposition !== 'of') ?? [];
  return [
    ...universalsOf(clause).flatMap((phrase) => narrowing(phrase, context)),
    ...marked(clause, TRIGGERING).map((one) => conditionOf(one, context)),
    ...loose.map(({ phrase }) => circumstance(phrase.words, context)),
  ];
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

/** Where demons take in things of a type, "every order" is every order that sets one off, and not one that never comes. */
export function arrivalOf(name: string, type: string, declarations: readonly Declaration[]): Expression | undefined {
  const isIt = (part: Expression): boolean => part.kind === 'placemarker' && part.type === type;
  const [first, ...rest] = declarations.flatMap((one) =>
    one.kind === 'whenever' && one.pattern.kind === 'apply' && one.pattern.args.some(isIt)
      ? [
          {
            ...one.pattern,
            args: one.pattern.args.map((arg) => (isIt(arg) ? named(name, arg.span) : anything(arg.span))),
          },
        ]
      : [],
  );
  return first && joined('or', first, ...rest);
}

/** The demon of the section that is being read is not declared yet, but the event that it waits for is among the deeds. */
function awaited(phrase: Phrase, { terms, deeds, vocabulary, declarations }: RuleContext): Expression | undefined {
  const term = terms.of(phrase);
  const event = deeds.find(({ id, noun }) => id < 0 && noun === phrase.head.lemma);
  if (event) return applied(participle(event.verb), [term], phrase.span);
  return term.kind === 'name' ? arrivalOf(term.name, typeOfPhrase(phrase, vocabulary), declarations) : undefined;
}

function response([first, ...rest]: readonly Clause[], context: RuleContext): Expression | undefined {
  if (!first?.subject) return undefined;
  const link = rest.some(({ link }) => link === 'or') ? 'or' : 'and';
  const owed = joined(link, factOf(first, context), ...rest.map((one) => factOf(one, context)));
  const excuses = [first, ...rest].flatMap((one) => marked(one, /^unless$/)).map((one) => conditionOf(one, context));
  const goal = temporal('eventually', joined('or', owed, ...excuses));
  const [stated, ...more] = triggersOf(first, context);
  const trigger = stated
    ? joined('and', stated, ...more)
    : universalsOf(first)
        .filter(isGeneric)
        .map((phrase) => awaited(phrase, context))
        .find(Boolean);
  return trigger ? temporal('always', binary('implies', trigger, goal)) : goal;
}

/** A fact outlasts its event, so "never afterwards" is about one that is not yet so. */
function absence(clause: Clause, context: RuleContext): Expression | undefined {
  const [limit] = marked(clause, /^(before|until)$/);
  const isSequel =
    marked(clause, /^(once|after)$/).length > 0 ||
    universalsOf(clause).some((one) => namingOf(one).participles.length > 0);
  if (!limit && (!isSequel || marked(clause, /^(unless|while|without)$/).length > 0)) return undefined;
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
  const typesIn = (phrases: readonly Phrase[]): Map<string, string> =>
    new Map(
      phrases
        .flatMap(phrasesIn)
        .filter(isGeneric)
        .flatMap((phrase) => {
          const term = terms.of(phrase);
          return term.kind === 'name' ? [[term.name, typeOfPhrase(phrase, vocabulary)] as const] : [];
        }),
    );
  const every = typesIn([...marked(clause, TRIGGERING).flatMap(argumentsOf), ...universalsOf(clause)]);
  const some = typesIn(clausesIn(clause).flatMap(argumentsOf));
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
  const isAboutAny = [...universalsOf(clause), ...clause.adverbials.flatMap(argumentsOf)].some(isGeneric);
  const isAboutEach = argumentsOf(clause).some(({ determiner }) => /^(each|all)$/.test(determiner));
  const isStep = isOwedInTime(clause) && agentOf(clause) && clause.verb !== 'be' && !isAboutEach;
  return isAboutAny && !isStep && form !== 'past';
}

export function property(clause: Clause, context: RuleContext): boolean {
  const alternatives = alternativesOf(clause);
  const [lead = clause] = alternatives;
  const isResponse = isOwedInTime(lead) && isRule(lead, context);
  // The first of them has declared the rest.
  if (isResponse && lead.head.index !== clause.head.index) return true;
  if (!isResponse && !(isRuledOut(clause) && isRule(clause, context))) return false;
  // "Whenever an order is accepted, it is…"
  context.terms.meet(marked(clause, TRIGGERING).flatMap(argumentsOf));
  const formula = isResponse ? response(alternatives, context) : absence(clause, context);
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
