// A rule said back from its syntax tree, so that its author can tell whether it was read as it was meant.
import { capitalised, namesIn } from '../../compiler/wording.js';
import { domainOf } from '../../language/domain.js';
import type { Declaration, Duty, Expression, Prohibition, Rule } from '../../language/tree.js';
import { expressionsOf, isRule, operandsOf, statementsIn, subexpressions } from '../../language/walk.js';
import type { WrittenProgram } from '../spec.js';
import { Clauses, quantityWords } from './clauses.js';
import { isAnyone, Nouns, type Vocabulary } from './nouns.js';

/** Anything that gets a verdict of its own. */
export type Statable = Rule | Extract<Declaration, { formula: unknown }>;

export const isStatable = (declaration: Declaration): declaration is Statable =>
  isRule(declaration) || 'formula' in declaration;

export function vocabularyOf({ program, background, compilation }: WrittenProgram): Vocabulary {
  const programs = [...background, program];
  const naming = programs.flatMap((one) => [
    ...statementsIn(one),
    ...one.declarations.filter(({ kind }) => kind === 'initially'),
  ]);
  const parts = naming.flatMap(expressionsOf).flatMap(subexpressions);
  const bound = new Set([
    ...parts.flatMap((one) => (one.kind === 'placemarker' ? [one.name] : [])),
    ...program.declarations.flatMap((one) =>
      one.kind === 'action' || one.kind === 'procedure' ? one.parameters.map(({ name }) => name) : [],
    ),
  ]);
  return {
    domain: domainOf(programs),
    objects: new Set(parts.flatMap((one) => (one.kind === 'name' && !bound.has(one.name) ? [one.name] : []))),
    words: namesIn(compilation?.result ?? { text: '', things: [] }),
  };
}

function prohibition({ event, condition }: Prohibition, nouns: Nouns, clauses: Clauses): string {
  const [actor] = event.args;
  const [anyOf] = actor ? nouns.newIn(actor) : [];
  const subject =
    !actor || isAnyone(actor)
      ? 'nobody may'
      : anyOf
        ? `no ${nouns.introduce(anyOf)} may`
        : `${clauses.term(actor)} must not`;
  const deed = clauses.doing(event).replace(/\bsomething\b/g, 'anything');
  return condition ? `${subject} ${deed} at a moment when ${clauses.condition(condition)}` : `${subject} ever ${deed}`;
}

function duty({ trigger, force, event, within }: Duty, clauses: Clauses): string {
  const [actor] = event.args;
  const cause = trigger && clauses.condition(trigger);
  const owed = `${!actor || isAnyone(actor) ? 'someone' : clauses.term(actor)} ${force}${cause ? ' then' : ''} ${clauses.doing(event)}`;
  const deadline = within ? ` within ${quantityWords(within)}${cause ? '' : ' of the start'}` : ' sooner or later';
  return cause ? `each time that ${cause}, ${owed}${deadline}` : owed + deadline;
}

/** A count ranges over the placemarkers that stand only inside it. */
const outsideCounts = (formula: Expression): Expression[] =>
  formula.kind === 'count' || 'binder' in formula
    ? []
    : operandsOf(formula).length === 0
      ? [formula]
      : operandsOf(formula).flatMap(outsideCounts);

/** Its placemarkers are universal, so they are all brought in first. */
function formula(kind: 'constraint' | 'property', whole: Expression, nouns: Nouns, clauses: Clauses): string {
  const every = outsideCounts(whole).flatMap((part) =>
    nouns.newIn(part).map((name) => `every ${nouns.introduce(name)}`),
  );
  const isAlways = whole.kind === 'unary' && whole.operator === 'always';
  const inner = isAlways ? whole.operand : whole;
  // `m: Member implies …` only gives `m` its type.
  const said =
    inner.kind === 'binary' && inner.operator === 'implies' && inner.left.kind === 'placemarker' ? inner.right : inner;
  const when = kind === 'constraint' || isAlways ? 'at all times' : 'from the start';
  return `${every.length > 0 ? `for ${every.join(' and ')}, ` : ''}${when}: ${clauses.condition(said)}`;
}

export function ruleWords(stated: Statable, vocabulary: Vocabulary): string {
  if (stated.kind === 'unknown-rule') return 'This rule was not understood.';
  const nouns = new Nouns(vocabulary, expressionsOf(stated), isRule(stated) ? 2 : 1);
  const clauses = new Clauses(vocabulary, nouns);
  const words =
    stated.kind === 'prohibition'
      ? prohibition(stated, nouns, clauses)
      : stated.kind === 'duty'
        ? duty(stated, clauses)
        : formula(stated.kind, stated.formula, nouns, clauses);
  const unread = (stated.unread ?? []).map((text) => ` The words "${text}" were not understood.`);
  return `${capitalised(words)}.${unread.join('')}`;
}
