import { capitalised, namesIn } from '../../compiler/wording.js';
import { domainOf } from '../../language/domain.js';
import {
  type Declaration,
  type Duty,
  type Expression,
  type Prohibition,
  type Rule,
  THING,
} from '../../language/tree.js';
import { expressionsOf, isRule, mapExpression, operandsOf, statementsIn, subexpressions } from '../../language/walk.js';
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

const deniedIn = (pattern: Expression): Expression | undefined =>
  pattern.kind === 'unary' && pattern.operator === 'not' ? pattern.operand : undefined;

/** "Some other has signed it, and that other is the doer" says that the doer has signed it. */
function withoutAliases(whole: Expression): Expression {
  return mapExpression(whole, (one) => {
    if (one.kind !== 'some' || one.body.kind !== 'binary' || one.body.operator !== 'and') return one;
    const { left: fact, right: same } = one.body;
    const isAlias = (part: Expression): boolean => part.kind === 'name' && part.name === one.binder.name;
    if (one.binder.type !== THING || same.kind !== 'binary' || same.operator !== '=' || !isAlias(same.left)) return one;
    return mapExpression(fact, (part) => (isAlias(part) ? same.right : part));
  });
}

function prohibition({ event, condition }: Prohibition, nouns: Nouns, clauses: Clauses): string {
  const [actor] = event.args;
  const [anyOf] = actor ? nouns.newIn(actor) : [];
  const subject =
    !actor || isAnyone(actor) || (anyOf && nouns.takeAsAnyone(anyOf))
      ? 'nobody may'
      : anyOf
        ? `no ${nouns.introduce(anyOf)} may`
        : `${clauses.term(actor)} must not`;
  const stepEvent = clauses.doing(event).replace(/\bsomething\b/g, 'anything');
  if (!condition)
    return subject.endsWith(' not') ? `${subject.slice(0, -3)}never ${stepEvent}` : `${subject} ever ${stepEvent}`;
  const denied = deniedIn(condition);
  const clause = denied ? `unless ${clauses.condition(denied)}` : `when ${clauses.condition(condition)}`;
  return `${subject} ${stepEvent} ${clause}`;
}

function duty({ trigger, force, event, within }: Duty, clauses: Clauses): string {
  const [actor] = event.args;
  const cause = trigger && clauses.happened(trigger);
  const owed = `${!actor || isAnyone(actor) ? 'someone' : clauses.term(actor)} ${force} ${clauses.doing(event)}`;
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
  const range = every.length > 0 ? `for ${new Intl.ListFormat('en-GB').format(every)}, ` : '';
  if (kind === 'property' && !isAlways) return `${range}from the start: ${clauses.condition(said)}`;
  const denied = deniedIn(said);
  return `${range}it must ${denied ? 'never' : 'always'} be the case that ${clauses.condition(denied ?? said)}`;
}

export function ruleWords(stated: Statable, vocabulary: Vocabulary): string {
  if (stated.kind === 'unknown-rule') return 'This rule was not understood.';
  const nouns = new Nouns(vocabulary, expressionsOf(stated), isRule(stated) ? 2 : 1);
  const clauses = new Clauses(vocabulary, nouns);
  const words =
    stated.kind === 'prohibition'
      ? prohibition({ ...stated, condition: stated.condition && withoutAliases(stated.condition) }, nouns, clauses)
      : stated.kind === 'duty'
        ? duty(stated, clauses)
        : formula(stated.kind, stated.formula, nouns, clauses);
  const unread = (stated.unread ?? []).map((text) => ` The words "${text}" were not understood.`);
  return `${capitalised(words)}.${unread.join('')}`;
}
