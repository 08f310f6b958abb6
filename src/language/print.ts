// A program as text that parses back to the same tree.
import { printQuantity, printExpression as show } from './print-expression.js';
import {
  bodyLines,
  commentLines,
  doubtsText,
  END,
  invocationText,
  type Line,
  statementLines,
} from './print-statement.js';
import type { Declaration, Demon, Parameter, Program, Routine, Rule } from './tree.js';

export { printExpression } from './print-expression.js';
export type { Line } from './print-statement.js';

const WIDTH = 110;

/** A list that runs on over further lines, each broken after its separator. */
function wrapped(lead: string, items: readonly string[], separator: string, tail = ''): string[] {
  const lines: string[] = [];
  let line = lead;
  for (const [i, item] of items.entries()) {
    const piece = ` ${item}${i < items.length - 1 ? separator : tail}`;
    if (i > 0 && line.length + piece.length > WIDTH) {
      lines.push(line);
      line = '   ';
    }
    line += piece;
  }
  return [...lines, line];
}

const phrase = (word: string): string => (/^[^,#"\s]+( [^,#"\s]+)*$/.test(word) ? word : JSON.stringify(word));

const listClause = (keyword: string, items: readonly string[]): string[] =>
  items.length === 0 ? [] : wrapped(`  ${keyword}`, items, ',');

const applied = (name: string, args: readonly string[]): string =>
  args.length === 0 ? name : `${name}(${args.join(', ')})`;

const signature = ({ name, parameters }: { name: string; parameters: readonly Parameter[] }): string =>
  applied(
    name,
    parameters.map((one) => `${one.name}${one.optional ? '?' : ''}: ${one.type}`),
  );

function routineText(routine: Routine): string[] {
  const condition = (keyword: 'requires' | 'presumes' | 'ensures' | 'suggests'): string[] =>
    routine[keyword] ? [`  ${keyword} ${show(routine[keyword])}`] : [];
  return [
    `routine ${signature(routine)}`,
    ...listClause('words', routine.words.map(phrase)),
    ...condition('requires'),
    ...condition('presumes'),
    ...listClause('creates', routine.creates),
    ...listClause('destroys', routine.destroys),
    ...condition('ensures'),
    ...condition('suggests'),
    ...(routine.repeatable ? ['  repeatable'] : []),
  ];
}

function ruleText(rule: Rule): string {
  switch (rule.kind) {
    case 'prohibition':
      return `never ${invocationText(rule.event)}${rule.condition ? ` when ${show(rule.condition)}` : ''}`;
    case 'duty': {
      const { trigger, force, event, within } = rule;
      const owed = `${force} ${invocationText(event)}${within ? ` within ${printQuantity(within)}` : ''}`;
      return trigger ? `after ${show(trigger)} ${owed}` : owed;
    }
    case 'unknown-rule':
      return `unknown ${JSON.stringify(rule.text)}`;
  }
}

/** What a verdict on it is called. One with no name of its own goes by its text. */
export const nameOf = (stated: Rule | Extract<Declaration, { formula: unknown }>): string =>
  stated.name ?? ('formula' in stated ? show(stated.formula) : ruleText(stated));

const namedRule = (keyword: string, { name, unread }: Pick<Rule, 'name' | 'unread'>, text: string): string =>
  `${keyword}${name ? ` ${name}` : ''}: ${text}${doubtsText(unread)}`;

/** All of a declaration but its comments and its body. */
function headText(declaration: Exclude<Declaration, Demon>): string[] {
  switch (declaration.kind) {
    case 'type': {
      const { names, parent, whole, words } = declaration;
      const tail = (parent ? ` is ${parent}` : '') + (whole ? ` part of ${whole}` : '');
      return [...wrapped('type', names, ',', tail), ...listClause('words', words.map(phrase))];
    }
    case 'enumeration':
      return wrapped(`type ${declaration.name} =`, declaration.values, ' |');
    case 'object':
      return wrapped('object', declaration.names, ',', `: ${declaration.type}${declaration.only ? ' only' : ''}`);
    case 'constant': {
      const { name, type, value } = declaration;
      return [`constant ${name}: ${type}${value ? ` = ${show(value)}` : ''}`];
    }
    case 'relation': {
      const { name, types, single, input } = declaration;
      const text = `relation ${applied(name, types)}${single ? ' single' : ''}`;
      return [input ? `input ${text}${input === 'fixed' ? ' fixed' : ''}` : text];
    }
    case 'derive': {
      const { head, condition } = declaration;
      return [`derive ${applied(head.name, head.args.map(show))} if ${show(condition)}`];
    }
    case 'constraint':
    case 'property':
      return [namedRule(declaration.kind, declaration, show(declaration.formula))];
    case 'prohibition':
    case 'duty':
    case 'unknown-rule':
      return [namedRule('rule', declaration, ruleText(declaration))];
    case 'initially':
    case 'final':
      return [`${declaration.kind} ${show(declaration.pattern)}`];
    case 'routine':
      return routineText(declaration);
    case 'procedure':
      return [`procedure ${signature(declaration)}${declaration.onCall ? ' on call' : ''}`];
    case 'action':
      return [`action ${signature(declaration)}${declaration.guard ? ` when ${show(declaration.guard)}` : ''} do`];
  }
}

function declarationLines(declaration: Declaration): Line[] {
  if (declaration.kind === 'whenever') return statementLines(declaration);
  const { comments, span } = declaration;
  return [
    ...commentLines(comments, span),
    ...headText(declaration).map((text) => ({ text, span })),
    ...('body' in declaration ? [...bodyLines(declaration.body), END] : []),
  ];
}

const family = ({ kind }: Declaration): string => (kind === 'enumeration' ? 'type' : kind);

const isBlock = (declaration: Declaration): boolean =>
  'body' in declaration || ('words' in declaration && headText(declaration).length > 1);

/** Short declarations of one family stand together; a blank line sets off all others. */
const standApart = (above: Declaration, below: Declaration): boolean =>
  family(above) !== family(below) || isBlock(above) || isBlock(below) || below.comments.length > 0;

export const printLines = ({ declarations }: Program): Line[] =>
  declarations.flatMap((declaration, i) => {
    const above = declarations[i - 1];
    return [...(above && standApart(above, declaration) ? [{ text: '' }] : []), ...declarationLines(declaration)];
  });

export const printProgram = (program: Program): string =>
  printLines(program)
    .map(({ text }) => `${text}\n`)
    .join('');
