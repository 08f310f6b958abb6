// Which type may stand where another is wanted.
import type { Finding } from '../../source/finding.js';
import type { Span } from '../../source/span.js';
import { type Domain, isKindOf, VALUE_TYPES } from '../domain.js';
import { THING } from '../tree.js';
import { didYouMean, problem } from './problem.js';

/** The type of `_`, and of whatever has been reported already: it fits everywhere. */
export const ANY = '_';

export const isValueType = (domain: Domain, type: string): boolean =>
  VALUE_TYPES.includes(type) || domain.enumerations.has(type);

/** The graph also holds names that are only mentioned as a parent or a whole. They have no parent themselves. */
const isDeclared = (domain: Domain, type: string): boolean =>
  type === THING ||
  isValueType(domain, type) ||
  (domain.types.hasNode(type) && domain.types.someOutEdge(type, (_, { link }) => link === 'is'));

/** A wider type fits too: most nouns are known only as things, and one of them may well be an agent. */
export function fits(domain: Domain, actual: string, wanted: string): boolean {
  if (!isDeclared(domain, actual) || !isDeclared(domain, wanted)) return true;
  if (actual === 'Int' && wanted === 'Decimal') return true;
  return isKindOf(domain, actual, wanted) || isKindOf(domain, wanted, actual);
}

export function checkTypeName(domain: Domain, type: string, span: Span): Finding[] {
  if (isDeclared(domain, type)) return [];
  const hint = didYouMean(type, domain.types.nodes()) ?? `declare it with \`type ${type}\`.`;
  return [problem('unknown-type', span, `there is no type \`${type}\``, hint)];
}
