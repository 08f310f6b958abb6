// What may be done, by whom and after what, and what must not be.
import { argumentsOf, type Clause, lower, membersOf, phrasesIn, wording } from '../../english/clauses/clause.js';
import { agentOf } from '../../english/clauses/sharing.js';
import { type Expression, THING } from '../../language/tree.js';
import { conditionOf } from '../conditions.js';
import { binary, joined, not } from '../expressions.js';
import { circumstance, eventOf, stateOf } from '../facts.js';
import { cast } from '../roles.js';
import { isStative } from '../verbs.js';
import { constrain, isGeneric, isPrecededBy, type RuleContext, typeOfPhrase } from './generic.js';

const BINDING = /^(may|must|shall|can|should)$/;

const isForbidden = (clause: Clause): boolean =>
  (clause.negated ||
    clause.subject?.determiner === 'no' ||
    /^(nobody|nothing)$/.test(clause.subject?.head.lemma ?? '')) &&
  (BINDING.test(clause.modal ?? '') || clause.form === 'imperative' || clause.adverbs.includes('never'));

/** "Only a buyer may cancel an order", "An order is cancelled only by a buyer". */
export function permission(clause: Clause, context: RuleContext): boolean {
  const agent = agentOf(clause);
  if (!agent || isStative(clause) || clause.negated) return false;
  const only =
    isPrecededBy('only', agent, clause, 2) ||
    (clause.passive && clause.adverbs.includes('only') && clause.adverbials.length === 0);
  const event = only ? eventOf(clause, context) : undefined;
  if (event?.kind !== 'apply') return false;
  const actor = context.terms.fresh('actor', THING, agent.span);
  const [first, ...rest] = membersOf(agent).map(
    (member): Expression => ({
      kind: 'is',
      subject: actor,
      type: typeOfPhrase(member, context.vocabulary),
      span: member.span,
    }),
  );
  return (
    first !== undefined &&
    constrain(
      binary('implies', { ...event, args: event.args.with(0, actor) }, joined('or', first, ...rest)),
      clause,
      context,
    )
  );
}

/** What must be so first, whoever brought it about, unless the clause says who. */
function required(clause: Clause, context: RuleContext): Expression {
  const isDeed =
    !isStative(clause) &&
    clause.conjuncts.length === 0 &&
    !clause.negated &&
    (clause.passive || clause.form === 'gerund');
  return isDeed && !(clause.passive && agentOf(clause)) ? stateOf(clause, context) : conditionOf(clause, context);
}

/** "…only if it has been encrypted", "…must not be sent until it is signed", "A form must be signed before it is sent". */
export function precondition(clause: Clause, context: RuleContext): boolean {
  if (isStative(clause) || clause.form === 'fragment') return false;
  const only = (one: Clause): boolean =>
    one.adverbs.includes('only') ||
    wording(clause.sentence).includes(`only ${one.marker} `) ||
    (clause.adverbs.includes('only') && BINDING.test(clause.modal ?? ''));
  const needed = clause.adverbials.find((one) =>
    isForbidden(clause)
      ? /^(unless|until|before|without)$/.test(one.marker)
      : /^(if|when|after|once)$/.test(one.marker) && only(one) && /^(may|can)$/.test(clause.modal ?? ''),
  );
  if (needed) return constrain(binary('implies', eventOf(clause, context), required(needed, context)), clause, context);
  const later = clause.adverbials.find(({ marker }) => marker === 'before');
  const patient = cast(clause, context).players[1];
  if (!later || !patient || !isGeneric(patient) || !/^(must|shall)$/.test(clause.modal ?? '') || !clause.passive)
    return false;
  const { modal: _, ...plain } = clause;
  return constrain(
    binary('implies', eventOf(later, context), required({ ...plain, conjuncts: [] }, context)),
    clause,
    context,
  );
}

/** What narrows a prohibition. Words that are not analysed make a circumstance that no step is known to meet. */
function qualifiers(clause: Clause, context: RuleContext): Expression[] {
  const relatives = argumentsOf(clause)
    .flatMap(phrasesIn)
    .flatMap((phrase) =>
      phrase.relatives.map((relative) => {
        const stated = argumentsOf(relative).some(({ antecedent }) => antecedent);
        return conditionOf(
          stated ? relative : { ...relative, [relative.subject ? 'object' : 'subject']: phrase },
          context,
        );
      }),
    );
  const conditions = clause.adverbials.map((one) =>
    /^(if|when|while|once|after)$/.test(one.marker) ? conditionOf(one, context) : circumstance(one.words, context),
  );
  const adverbs = clause.words.filter(
    (word) => clause.adverbs.includes(lower(word)) && !/^(not|n't|never|ever|also)$/.test(lower(word)),
  );
  const loose = [
    ...adverbs,
    ...cast(clause, context).rest.flatMap(({ phrase }) => phrase.words),
    ...(clause.complement?.words ?? []),
  ];
  return [...relatives, ...conditions, ...(loose.length > 0 ? [circumstance(loose, context)] : [])];
}

/** "Do not open the valve while the pump is running", "No one may review a chapter that she has revised". */
export function prohibition(clause: Clause, context: RuleContext): boolean {
  if (!isForbidden(clause) || /^(need|have|worry)$/.test(clause.verb)) return false;
  if (clause.modal === 'can' && clause.subject && !isGeneric(clause.subject)) return false;
  const { subject } = clause;
  const plain = {
    ...clause,
    negated: false,
    conjuncts: [],
    ...(subject && { subject: { ...subject, determiner: 'indefinite' as const } }),
  };
  const forbidden = isStative(clause) ? conditionOf(plain, context) : eventOf(clause, context);
  return constrain(not(joined('and', forbidden, ...qualifiers(clause, context))), clause, context);
}

/** "A password must be at least eight characters long": a duty that no step carries out. */
export function invariant(clause: Clause, context: RuleContext): boolean {
  if (!/^(must|shall)$/.test(clause.modal ?? '') || !isStative(clause) || !clause.subject || clause.complement)
    return false;
  const { modal: _, ...plain } = clause;
  const conditions = clause.adverbials
    .filter(({ marker }) => /^(if|when|while|where)$/.test(marker))
    .map((one) => conditionOf(one, context));
  const state = conditionOf({ ...plain, conjuncts: [] }, context);
  const [first, ...rest] = conditions;
  return constrain(first ? binary('implies', joined('and', first, ...rest), state) : state, clause, context);
}
