// Things and facts in the author's words, for messages.
import type { Domain } from '../language/domain.js';
import { printExpression } from '../language/print.js';
import { type Expression, SOMEONE } from '../language/tree.js';
import type { Event, Proposition } from '../meta/faults.js';
import type { Bound, ValueRange } from '../meta/rules/coverage.js';
import { MADE } from '../meta/simulator/state.js';
import type { Fact } from '../store/store.js';
import { isPlural, labelOf, quantityOf, type Value } from '../store/values.js';

export const spoken = (name: string): string => name.replace(/^n_(?=\d)|_\d*$/g, '').replaceAll('_', ' ');

export function the(value: Value): string {
  const label = labelOf(value);
  if (typeof value !== 'string' || quantityOf(value) || label === SOMEONE || label.startsWith('"')) return label;
  // Its number is all that tells "valve 2" from "valve 1".
  if (/^\p{L}\w*_\d+$/u.test(label)) return label.replaceAll('_', ' ');
  return `the ${spoken(label.replaceAll('(', ' of the ').replaceAll(')', ''))}`;
}

export const listed = (items: readonly string[], conjunction = 'and'): string =>
  items.length > 1 ? `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}` : (items[0] ?? '');

export const termWords = (term: Expression): string =>
  term.kind === 'group' ? listed(term.members.map(termWords)) : the(printExpression(term));

/** The form of "be" that goes with a thing's name. */
export const is = (value: Value): string => (isPlural(value) ? 'are' : 'is');
export const was = (value: Value): string => (is(value) === 'is' ? 'was' : 'were');

/** How the library's relations are said, when they hold and when they do not. */
export const PHRASES: Readonly<Record<string, readonly [string, string]>> = {
  holds: ['has', 'does not have'],
  knows: ['knows of', 'does not know of'],
  came_from: ['came from', 'did not come from'],
  inside: ['is in', 'is not in'],
  assigned_to: ['is assigned to', 'is not assigned to'],
};

export function factWords(domain: Domain, { relation, args: [first, ...rest] }: Fact, holds: boolean): string {
  const [words, not] = [relation === MADE ? 'new' : spoken(relation), holds ? '' : 'not '];
  if (first === undefined) return `"${words}" is ${not}so`;
  if (rest.length === 0) return `${the(first)} ${is(first)} ${not}${words}`;
  const others = listed(rest.map(the));
  const phrase = PHRASES[relation]?.[holds ? 0 : 1];
  if (phrase) return `${the(first)} ${phrase} ${others}`;
  if (domain.participles.has(relation)) return `${the(first)} has ${not}${words} ${the(rest[0] ?? first)}`;
  if (domain.relations.get(relation)?.single) return `the ${words} of ${the(first)} is ${not}${others}`;
  return `"${words}" is ${not}true of ${the(first)} and ${others}`;
}

export const propositionWords = (domain: Domain, proposition: Proposition, holds = proposition.holds): string =>
  'fact' in proposition
    ? factWords(domain, proposition.fact, holds)
    : `"${spoken(printExpression(proposition.formula))}" is ${holds ? '' : 'not '}so`;

/** "The form is signed". */
export function eventWords({ participle, things }: Event): string {
  const [first = SOMEONE] = things;
  if (labelOf(first) === SOMEONE) return `something is ${spoken(participle)}`;
  return `${listed(things.map(the))} ${things.length > 1 ? 'are' : is(first)} ${spoken(participle)}`;
}

const amountWords = ({ written, unit }: Omit<Bound, 'value'>): string => `${written}${unit ? ` ${spoken(unit)}` : ''}`;

/** "A value that is above 4000 USD and below 5000 USD, such as 4500 USD". */
export function stretchWords(stretch: ValueRange): string {
  if ('listed' in stretch) return stretch.listed.map((value) => `"${spoken(value)}"`).join(' or ');
  const { from, to, witness } = stretch;
  if (from && from.value === to?.value) return `exactly ${amountWords(from)}`;
  const limits = [
    ...(from ? [`${from.inclusive ? 'at least' : 'above'} ${amountWords(from)}`] : []),
    ...(to ? [`${to.inclusive ? 'at most' : 'below'} ${amountWords(to)}`] : []),
  ];
  return `a value that is ${limits.join(' and ')} (such as ${amountWords(witness)})`;
}
