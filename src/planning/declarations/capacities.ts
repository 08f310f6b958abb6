// How many there may be: "A bay can hold only one trailer", "Every account has exactly one owner".
import { argumentsOf, type Clause, type Phrase, phrasesIn, wording } from '../../english/clauses/clause.js';
import { type Expression, THING } from '../../language/tree.js';
import { conjuncts } from '../../language/walk.js';
import { anything, applied, binary, joined } from '../expressions.js';
import { eventOf } from '../facts.js';
import { numberIn } from '../quantities.js';
import { ownerOf } from '../references/naming.js';
import { cast } from '../roles.js';
import { constrain, isGeneric, type RuleContext, typeOfPhrase } from './generic.js';

const COUNT = '(\\d+|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)';
const AT_MOST = new RegExp(
  `\\b(?:only|at most|exactly|no more than|up to|a maximum of|just) ${COUNT}\\b|\\b${COUNT}(?= .*\\bat a time)|\\ba single\\b`,
);
const MORE_THAN = new RegExp(`\\bmore than ${COUNT}\\b`);
const HOLDING = /^(hold|contain|take|accommodate|house|carry|fit|seat|have)$/;

/** The limit that a clause sets, and the phrase that it counts. */
function limitOf(clause: Clause): { most: number; counted: Phrase } | undefined {
  const denied = clause.negated || clause.subject?.determiner === 'no' || clause.subject?.head.lemma === 'nobody';
  const words = wording(clause.words);
  const match = (denied ? MORE_THAN : AT_MOST).exec(words);
  if (!match) return undefined;
  const last = clause.words[words.slice(0, match.index + match[0].length).split(' ').length - 1];
  const [counted] = argumentsOf(clause)
    .flatMap(phrasesIn)
    .filter(({ head }) => head.index > (last?.index ?? 0) && head.pos !== 'NUM')
    .toSorted((a, b) => a.head.index - b.head.index);
  return counted && { most: numberIn(match[1] ?? match[2] ?? 'one'), counted };
}

/** What a verb leaves standing between two of its phrases, which a later step can undo. */
function standing(clause: Clause, context: RuleContext): Expression {
  const { routine, players } = cast(clause, context);
  const term = (role: Expression): Expression | undefined => {
    const player = players[routine.parameters.findIndex(({ name }) => role.kind === 'name' && name === role.name)];
    return player && context.terms.of(player);
  };
  const links = (routine.ensures ? conjuncts(routine.ensures) : []).flatMap((part) =>
    part.kind === 'apply' && part.args.length === 2 && part.args.every(term)
      ? [
          applied(
            part.name,
            part.args.map((role) => term(role) ?? anything(clause.span)),
            clause.head.span,
            clause.span,
          ),
        ]
      : [],
  );
  return links[0] ?? eventOf(clause, context);
}

function link(clause: Clause, holder: Phrase, counted: Phrase, context: RuleContext): Expression {
  const { terms, vocabulary } = context;
  const holds = HOLDING.test(clause.verb) && !clause.passive && holder === clause.subject;
  if (!holds && clause.verb !== 'be') return standing(clause, context);
  const isPerson =
    /^(Thing|Person|Organisation)$/.test(typeOfPhrase(holder, vocabulary)) ||
    vocabulary.ancestry(typeOfPhrase(holder, vocabulary)).includes('Person');
  const args = [terms.of(counted), terms.of(holder)];
  return isPerson
    ? applied(vocabulary.relation('holds', [THING, THING]), args.toReversed(), clause.head.span)
    : applied(vocabulary.relation('inside', [THING, THING]), args, clause.head.span);
}

export function capacity(clause: Clause, context: RuleContext): boolean {
  const { subject, modal } = clause;
  const limit = subject && clause.adverbials.length === 0 ? limitOf(clause) : undefined;
  if (!limit || !subject) return false;
  const { most, counted } = limit;
  const { terms, vocabulary } = context;
  const holder =
    counted === subject ? argumentsOf(clause).find((one) => one !== subject && one.head.lemma !== 'time') : subject;
  const isRule =
    (modal !== undefined && modal !== 'will') || HOLDING.test(clause.verb) || clause.adverbs.includes('never');
  if (!holder || !isRule || vocabulary.domain.nouns.get(counted.head.lemma) === 'Time') return false;
  if (clause.verb === 'have' && most === 1 && modal === undefined && isGeneric(subject)) {
    vocabulary.declareRelation(
      counted.head.lemma,
      [typeOfPhrase(subject, vocabulary), typeOfPhrase(counted, vocabulary)],
      true,
    );
    return true;
  }
  const count: Expression = { kind: 'count', pattern: link(clause, holder, counted, context), span: clause.span };
  const bound = binary('<=', count, { kind: 'literal', value: most, span: clause.span });
  return constrain(binary('implies', terms.of(holder), bound), clause, context);
}

/** "The boss of a person must work for the same company": two things in one relation share a third. */
export function sameness(clause: Clause, context: RuleContext): boolean {
  const { subject } = clause;
  const owner = subject && ownerOf(subject);
  const shared = argumentsOf(clause).find(({ modifiers }) => modifiers.some(({ lemma }) => lemma === 'same'));
  if (!subject || !owner || !shared || !isGeneric(owner)) return false;
  const { terms, vocabulary } = context;
  const at = clause.head.span;
  const preposition = [...clause.obliques, ...(clause.predicate ? [clause.predicate] : [])].find(
    ({ phrase }) => phrase === shared,
  )?.preposition;
  const joins = vocabulary.relation(clause.verb === 'be' ? shared.head.lemma : `${clause.verb}s ${preposition ?? ''}`, [
    THING,
    THING,
  ]);
  const [one, other, third] = [terms.of(owner), terms.of(subject), terms.of(shared)];
  const related = applied(vocabulary.relation(subject.head.lemma, [THING, THING], true), [one, other], at);
  const rival = terms.fresh(`other_${shared.head.lemma}`, typeOfPhrase(shared, vocabulary), shared.span);
  const premise = joined('and', related, applied(joins, [one, third], at), applied(joins, [other, rival], at));
  return constrain(binary('implies', premise, binary('=', third, rival)), clause, context);
}
