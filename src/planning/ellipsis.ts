// Further steps that hide inside one clause.
import { argumentsOf, type Clause, lower, type Oblique, type Phrase, phrasesIn } from '../english/clauses/clause.js';

/** "Puts the list in the safe and the slip in the drawer" is two steps with one verb. */
export function ungapped(clause: Clause): Clause[] {
  const { object, obliques } = clause;
  const places = [...obliques, ...(object?.attachments ?? [])].filter(
    ({ phrase }) => phrase.head.index > clause.head.index,
  );
  const [first] = places.toSorted((a, b) => a.phrase.head.index - b.phrase.head.index);
  const second = [...(first?.phrase.conjuncts ?? []), ...(object?.conjuncts ?? [])].find(
    ({ head }) => head.index > (first?.phrase.head.index ?? 0),
  );
  const other = [...(second?.attachments ?? []), ...places].find(
    (one) =>
      one !== first &&
      one.phrase.head.index > (second?.head.index ?? 0) &&
      (one.preposition === first?.preposition ||
        (/^(in|on|into|onto)$/.test(one.preposition) && /^(in|on|into|onto)$/.test(first?.preposition ?? ''))),
  );
  if (!object || !first || !second || !other) return [clause];
  const alone = (phrase: Phrase): Phrase => ({
    ...phrase,
    conjuncts: [],
    attachments: phrase.attachments.filter(({ preposition }) => preposition === 'of'),
  });
  const part = (thing: Phrase, place: Oblique): Clause => ({
    ...clause,
    object: alone(thing),
    obliques: [{ ...place, phrase: alone(place.phrase) }],
  });
  return [part(object, first), part(second, other)];
}

/** "…to the driver, who keeps it": a relative clause that tells what happens next. */
export function sequels(clause: Clause): Clause[] {
  const setOff = (relative: Clause): boolean => {
    const opener = relative.words.find(({ pos }) => pos !== 'PUNCT');
    const comma = clause.words.some(({ index, text }) => index === (opener?.index ?? 0) - 1 && text === ',');
    const goesOn = relative.modal !== undefined || relative.adverbs.includes('then');
    const who = opener !== undefined && lower(opener) === 'who';
    return (
      opener !== undefined &&
      /^(who|which|that|where)$/.test(lower(opener)) &&
      (who ? comma || goesOn || clause.passive : (comma && lower(opener) !== 'that') || relative.modal === 'will')
    );
  };
  return argumentsOf(clause)
    .flatMap(phrasesIn)
    .filter(({ head }) => head.index > clause.head.index)
    .flatMap(({ relatives }) => relatives)
    .filter((relative) => relative.form === 'present' && setOff(relative));
}
