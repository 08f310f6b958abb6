// How things are at the start: "The pump starts in Idle mode with the valve shut."

import type { Atom, Mention } from '../../english/frames/frame.js';
import { mainAtoms, membersOf, mentionAs, roleOf, subjectOf, subjectRole } from '../../english/frames/walk.js';
import type { Declaration, Expression } from '../../language/tree.js';
import { conjuncts, subexpressions } from '../../language/walk.js';
import { binary, junction, likeliest, literal, named, not } from '../expressions.js';
import { startOf } from '../setting/changes.js';
import type { TextContext } from '../setting/text-context.js';
import { type Claim, isAbsent, means } from '../uses/claims.js';
import { conditionOf } from './conditions.js';
import { declarationAt } from './rule-parts.js';
import { isScaled, stateFact } from './states.js';
import { hasValue, quantityTerm, termOf } from './terms.js';

/** "Both pumps" is each pump that the text names. */
function eachOf(mention: Mention, context: TextContext): Expression[] {
  const thing = context.discourse.thingOf(mention);
  const singles = mention.plural
    ? context.discourse.things.filter(({ noun, plural }) => noun === thing?.noun && !plural)
    : [];
  const term = likeliest(termOf(mention, context));
  return singles.length > 0
    ? singles.map(({ name }) => named(name, mention.span))
    : term.kind === 'group'
      ? [...term.members]
      : [term];
}

/** "…with the heater off and the valve closed" */
function statesLeft(atom: Atom, context: TextContext): Expression[] {
  return membersOf(roleOf(atom, 'with')?.filler).flatMap((mention) =>
    mention.restrictions.flatMap(mainAtoms).flatMap((state) => {
      const fact = state.kind === 'comparison' ? undefined : state.text.toLowerCase();
      return fact === undefined
        ? [conditionOf(state, context)]
        : eachOf(mention, context)
            .map((term) => stateFact(fact, term, state.span, context))
            .map((one) => (isAbsent(mention) ? not(one) : one));
    }),
  );
}

/** The same, where the state was taken for the end of a name: "with the *tank valve open*". */
function statesInNames(atom: Atom, context: TextContext): Expression[] {
  return membersOf(roleOf(atom, 'with')?.filler).flatMap(({ word, modifiers, span }) => {
    const thing = context.discourse.things.find(({ words }) => words === modifiers.map((one) => one.word).join(' '));
    return thing && isScaled(word) ? [stateFact(word, named(thing.name, span), span, context)] : [];
  });
}

/** "…with two free seats", where something asks how many there are. */
const countsGiven = (atom: Atom, context: TextContext): Expression[] =>
  membersOf(roleOf(atom, 'with')?.filler).flatMap((mention) => {
    const [[count], quantity] = [mention.count ?? [], context.quantities.of(mention, undefined)];
    return count?.operator === '=' && quantity && context.quantities.isTested(quantity)
      ? [binary('=', quantityTerm(quantity, atom.span, context), literal(count, atom.span))]
      : [];
  });

function startFacts(atom: Atom, context: TextContext): Expression[] {
  const change = context.enumerations.changeIn(atom);
  const subject = termOf(change?.bearer ?? subjectRole(atom)?.filler, context, atom.at);
  const values = (change?.to ?? []).flatMap((words) => context.enumerations.valueNamed(words) ?? []);
  if (!means(atom, 'booting')) {
    const roles = atom.roles.filter(({ filler }) => !membersOf(filler).some(({ senses }) => senses.includes('outset')));
    const left = [...statesLeft(atom, context), ...statesInNames(atom, context)];
    const own = roles.filter(({ name }) => name !== 'with' || left.length === 0);
    return [...conjuncts(conditionOf({ ...atom, roles: own }, context)), ...left];
  }
  const at = roleOf(atom, 'at')?.filler;
  const [amount] = at?.kind === 'measure' ? at.bounds : [];
  const quantity = amount && context.quantities.of(mentionAs(atom, 'with') ?? subjectOf(atom), amount.unit);
  const named =
    atom.kind === 'event' && !change
      ? membersOf(roleOf(atom, 'as', 'in')?.filler ?? atom.result).map(({ word }) =>
          stateFact(word, subject, atom.span, context),
        )
      : [];
  return [
    ...values.map((value) => hasValue(value, subject, atom.span, context)),
    ...named,
    ...statesLeft(atom, context),
    ...statesInNames(atom, context),
    ...(quantity ? [binary('=', quantityTerm(quantity, atom.span, context), literal(amount, atom.span))] : []),
    ...countsGiven(atom, context),
  ];
}

/** `mode(pump) = idle` is stored as `mode(pump, idle)`. */
const asFact = (fact: Expression): Expression =>
  fact.kind === 'binary' && fact.operator === '=' && fact.left.kind === 'apply'
    ? { ...fact.left, args: [...fact.left.args, fact.right], span: fact.span }
    : fact;

export function startDeclarations(claim: Claim, context: TextContext): Declaration[] {
  const facts = startFacts(startOf(claim) ?? claim.atom, context)
    .map(likeliest)
    .map(asFact);
  const isPlain = (fact: Expression): boolean =>
    (fact.kind === 'unary' ? fact.operand : fact).kind === 'apply' &&
    !subexpressions(fact).some(({ kind }) => kind === 'anything');
  const pattern = junction('and', facts.filter(isPlain));
  return pattern ? [{ kind: 'initially', ...declarationAt(claim.atom.span), pattern }] : [];
}
