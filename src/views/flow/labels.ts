// Steps and conditions in a few words, for a reader who does not know the formal language.
import type { Domain } from '../../language/domain.js';
import { printExpression } from '../../language/print.js';
import { type Application, type Call, type Expression, SOMEONE } from '../../language/tree.js';
import { listed, spoken } from '../../meta/words.js';
import { PREPOSITIONS } from '../wording.js';

const SIGNS: Readonly<Record<string, string>> = { '<=': '≤', '>=': '≥', '!=': '≠' };

const phrase = (...parts: readonly (string | undefined)[]): string => parts.filter(Boolean).join(' ');

export const isUnnamed = (term: Expression): boolean =>
  term.kind === 'anything' || (term.kind === 'name' && term.name === SOMEONE);

/** Beside a connective, another one keeps its brackets. */
const isCompound = (one: Expression): boolean => one.kind === 'binary' && /^[a-z]/.test(one.operator);

export function termLabel(term: Expression): string {
  if (term.kind === 'name' || term.kind === 'placemarker') return spoken(term.name);
  if (term.kind === 'group') return listed(term.members.map(termLabel));
  if (term.kind !== 'apply') return spoken(printExpression(term));
  return phrase(spoken(term.name), term.args.length > 0 ? 'of' : '', listed(term.args.map(termLabel)));
}

/** The arguments after the actor, each with the word of its role. */
function complements(verb: string, args: readonly Expression[], domain: Domain): string[] {
  const parameters = domain.verbs.get(verb)?.parameters ?? [];
  return args.map((arg, i) => {
    const role = parameters[i]?.name ?? 'object';
    return i === 0 || isUnnamed(arg) ? '' : phrase(PREPOSITIONS.get(role) ?? role, termLabel(arg));
  });
}

function factLabel({ name, args }: Application, domain: Domain, not: string): string {
  const [first, ...rest] = args;
  const after = complements(domain.participles.get(name) ?? name, args, domain);
  if (first && !isUnnamed(first)) return phrase(termLabel(first), not, spoken(name), ...after);
  return rest.length > 0 ? phrase(after[1], not, spoken(name), ...after.slice(2)) : phrase(not, spoken(name));
}

export function conditionLabel(condition: Expression, domain: Domain): string {
  if (condition.kind === 'apply') return factLabel(condition, domain, '');
  if (condition.kind === 'unary' && condition.operator === 'not') {
    const { operand } = condition;
    if (operand.kind === 'apply') return factLabel(operand, domain, 'not');
    return isCompound(operand) ? `not (${conditionLabel(operand, domain)})` : `not ${conditionLabel(operand, domain)}`;
  }
  if (condition.kind !== 'binary') return termLabel(condition);
  const { operator, left, right } = condition;
  const side = (one: Expression): string => {
    if (!isCompound(condition)) return termLabel(one);
    const isOther = isCompound(one) && 'operator' in one && one.operator !== operator;
    return isOther ? `(${conditionLabel(one, domain)})` : conditionLabel(one, domain);
  };
  return phrase(side(left), SIGNS[operator] ?? operator, side(right));
}

export const callLabel = ({ name, args, extras, again }: Call, domain: Domain): string =>
  phrase(
    spoken(name),
    ...complements(name, args, domain),
    ...extras.map(({ word, value }) => phrase(spoken(word), termLabel(value))),
    again ? 'again' : '',
  );
