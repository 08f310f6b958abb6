// Whose an "its" is: the doer's, or that of what is worked on.

import type { Mention } from '../../english/frames/frame.js';
import { mentionAs, roleOf } from '../../english/frames/walk.js';
import { REFERENCE_WORDS } from '../../english/lexicon/references.js';
import type { Occurrence } from './occurrences.js';

export const isTrait = ({ noun, senses }: Mention): boolean =>
  senses.includes('attribute') || senses.includes('quantity') || REFERENCE_WORDS.of(noun).includes('trait');

/** "The team outlines its aims" and "closes the stream and frees its buffers", but not "takes the file and notes its size". */
export function leansToDoer({ possessed, clause }: Pick<Occurrence, 'possessed' | 'clause'>): boolean {
  if (!possessed || (clause.atom && clause.inert)) return false;
  const object = clause.atom && mentionAs(clause.atom, 'object');
  const followsObject =
    clause.siblings.some((one) => roleOf(one, 'object')) ||
    (object !== undefined && object.determiner !== 'bare' && object.at.end < possessed.span.start);
  return REFERENCE_WORDS.of(possessed.noun).includes('belonging') || (!followsObject && !isTrait(possessed));
}

/** It is the "its" of "its own". */
export const isOwn = ({ possessed }: Occurrence): boolean =>
  possessed?.modifiers.some(({ senses }) => senses.includes('own')) ?? false;
