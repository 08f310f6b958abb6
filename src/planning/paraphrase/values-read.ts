// "The teller reads the balance. If *the figure read* was…" asks about the balance, as it was seen.
import type { Frame, Mention } from '../../english/frames/frame.js';
import { mainAtoms, mentionAs } from '../../english/frames/walk.js';
import { INTERACTION_NOUNS } from '../../english/lexicon/interactions.js';
import { means } from '../uses/claims.js';
import { type Rewrite, wordingFrom } from './rewrite.js';

function isReading({ determiner, noun, modifiers, restrictions }: Mention): boolean {
  const words = [noun, ...modifiers.map(({ word }) => word)];
  const isSeen =
    restrictions.flatMap(mainAtoms).some((atom) => means(atom, 'reading')) || (noun === 'read' && words.length > 1);
  return (
    (determiner === 'pointing' || (determiner === 'definite' && isSeen)) &&
    words.some((word) => INTERACTION_NOUNS.of(word).includes('figure'))
  );
}

export function readingsIn(textFrames: readonly Frame[]): Rewrite {
  const read = textFrames
    .flatMap(mainAtoms)
    .flatMap((atom) => (means(atom, 'reading') && mentionAs(atom, 'object')) || []);
  return {
    mention(mention) {
      const seen = isReading(mention) ? read.findLast(({ at }) => at.start < mention.span.start) : undefined;
      return seen ? { ...seen, ...wordingFrom(mention), at: mention.at, determiner: 'definite' } : mention;
    },
  };
}
