// A phrase with no noun of its own, such as "everyone else" or "the rest", means the thing that the text's rules are
// about.
import type { Frame, Mention, Modifier } from '../../english/frames/frame.js';
import { framesIn, isAtom, mainAtoms, mentionAs, mentionsIn, subjectOf } from '../../english/frames/walk.js';
import { INTERACTION_NOUNS } from '../../english/lexicon/interactions.js';
import { isGeneric } from '../discourse/kinds.js';
import { isGeneral } from '../uses/rule-forms.js';
import type { Rewrite } from './rewrite.js';

const isOther = ({ senses }: Modifier): boolean => senses.includes('other');

/** "The rest", "the others" */
const isTheRest = ({ noun, senses, plural }: Mention): boolean =>
  INTERACTION_NOUNS.of(noun).includes('rest') || (plural && senses.includes('rival'));

/** It picks out some of the things at hand, and has no noun of its own. */
function isNounless(mention: Mention): boolean {
  const { pronoun, noun, determiner, restrictions, modifiers, partitive, attachments } = mention;
  const isNarrowed = restrictions.length > 0 || modifiers.some(isOther);
  if (pronoun) return ['anyone', 'anything', 'these'].includes(pronoun) && isNarrowed && !partitive;
  if (attachments.some(({ name }) => name === 'of')) return false;
  return isTheRest(mention) || (noun === 'one' && determiner !== 'definite' && (isNarrowed || determiner === 'each'));
}

export function topicsIn(textFrames: readonly Frame[], isPerson: (noun: string) => boolean): Rewrite {
  const rules = textFrames.filter(isGeneral);
  const stepped = new Set(
    textFrames
      .filter((frame) => !rules.includes(frame))
      .flatMap(mentionsIn)
      .map(({ noun }) => noun),
  );
  const topics = rules
    .flatMap(mainAtoms)
    .flatMap(
      (atom) =>
        (atom.kind === 'event' && !atom.passive && mentionAs(atom, 'object')?.restrictions.length
          ? mentionAs(atom, 'object')
          : subjectOf(atom)) ?? [],
    )
    .filter((one) => isGeneric(one) && !one.pronoun && !one.count && stepped.has(one.noun));
  const [topic] = new Set(topics.map(({ noun }) => noun)).size === 1 ? topics : [];
  const handled = textFrames
    .flatMap(framesIn)
    .filter(isAtom)
    .flatMap((atom) => (atom.kind === 'event' && mentionAs(atom, 'object')) || subjectOf(atom) || []);
  const ruled = new Set(rules.flatMap(mentionsIn).map(({ at }) => at.start));
  return {
    mention(mention) {
      if (!topic || ruled.has(mention.at.start) || mention.antecedent || !isNounless(mention)) return mention;
      if (mention.pronoun === (isPerson(topic.noun) ? 'anything' : 'anyone')) return mention;
      const { pronoun: _, ...plain } = mention;
      const isRest = isTheRest(mention);
      // "The rest" are of what was just spoken of, which need not be what the rules are about.
      if (isRest && handled.findLast(({ at }) => at.start < mention.at.start)?.noun !== topic.noun) return mention;
      const other: Modifier = { word: 'other', kind: 'adjective', senses: ['other'], span: mention.at };
      const modifiers = isRest || mention.modifiers.some(isOther) ? [other] : mention.modifiers;
      const determiner = mention.determiner === 'each' ? 'each' : modifiers.includes(other) ? 'all' : 'indefinite';
      return {
        ...plain,
        noun: topic.noun,
        word: topic.noun,
        senses: topic.senses,
        plural: false,
        determiner,
        modifiers,
      };
    },
  };
}
