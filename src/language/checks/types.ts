// Which type may stand where another is wanted.
import type { Finding } from '../../source/finding.js';
import type { Span } from '../../source/span.js';
import { type Domain, isKindOf, VALUE_TYPES } from '../domain.js';
import { didYouMean, problem } from './problem.js';

/** The type of `_`, and of whatever has been reported already: it fits everywhere. */
export const ANY = '_';

export const isValueType = (domain: Domain, type: string): boolean =>
  VALUE_TYPES.includes(type) || domain.enumerations.has(type);

/** A wider type fits too: most nouns are known only as things, and one of them may well be an agent. */
export function fits(domain: Domain, actual: string, wanted: string): boolean {
  if (!domain.types.hasNode(actual) || !domain.types.hasNode(wanted)) return true;
  if (actual === 'Int' && wanted === 'Decimal') return true;
  return isKindOf(domain, actual, wanted) || isKindOf(domain, wanted, actual);
}

export function checkTypeName(domain: Domain, type: string, span: Span): Finding[] {
  if (domain.types.hasNode(type)) return [];
  const hint = didYouMean(type, domain.types.nodes()) ?? `declare it with \`type ${type}\`.`;
  return [problem('unknown-type', span, `there is no type \`${type}\``, hint)];
}
