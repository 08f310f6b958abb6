// A thing is named by its first mention. If commentary says "new drivers ride with me" and the steps speak only of "the
// driver", it is named `driver` instead, since no step says that it is new.

import type { Frame, Mention } from '../../english/frames/frame.js';
import { mentionsIn } from '../../english/frames/walk.js';
import { NOUNS } from '../../english/lexicon/senses.js';
import { safeName } from '../../language/names.js';
import { groupBy } from '../../source/collections.js';
import type { Discourse } from './discourse.js';
import { namingOf, qualifyingWords } from './naming.js';

/** 'The term "host" refers to…' */
const isDefined = ({ modifiers: [first], determiner }: Mention): boolean =>
  determiner === 'definite' && NOUNS.of(first?.word ?? '').includes('term');

/** By its name, the shorter one that the `working` frames use for each such thing. */
export function workingNames(working: readonly Frame[], { things, thingOf }: Discourse): Map<string, string> {
  const nouns = working.flatMap(mentionsIn).filter((one) => !one.pronoun && !isDefined(one));
  const taken = new Set(things.map(({ name }) => name));
  const renamed = new Map<string, string>();
  for (const [thing, mentions] of groupBy(nouns, (mention) => [thingOf(mention)])) {
    const [first] = mentions;
    if (!thing || !first) continue;
    const name = safeName(namingOf(first).words);
    const isPlain = (mention: Mention): boolean =>
      mention.noun === first.noun &&
      (mention.noun === thing.noun
        ? qualifyingWords(thing).length > 0
        : !mention.proper && !mention.senses.includes('substitute')) &&
      mention.determiner !== 'another' &&
      qualifyingWords(namingOf(mention)).length === 0;
    if (!mentions.every(isPlain) || taken.has(name)) continue;
    taken.add(name);
    renamed.set(thing.name, name);
  }
  return renamed;
}
