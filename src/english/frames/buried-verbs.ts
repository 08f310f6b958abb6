// Signs that a verb was taken for a noun, and is buried in a noun phrase.
import { GRAMMAR } from '../lexicon/function-words.js';
import { FRACTIONS } from '../lexicon/quantities.js';
import { NOUNS, VERBS } from '../lexicon/senses.js';
import type { Lexeme } from '../trees/lexeme.js';
import type { Frame, RoleFiller } from './frame.js';
import { type SentenceReader, wordsIn } from './sentence-reader.js';
import { fillersOf, framesIn, isAtom, membersOf, mentionsIn, subjectRole } from './walk.js';

/** A noun of several words with a verb's form inside: "the process ends", "the clerk files forms". */
function verbsInCompounds(frame: Frame, words: readonly Lexeme[]): number {
  const occasions = framesIn(frame).flatMap((one) =>
    one.kind === 'nominal' && one !== frame ? membersOf(one.filler) : [],
  );
  return mentionsIn(frame).filter((mention) => {
    const own = wordsIn(words, mention);
    const [before, head] = own.slice(-2);
    if (own.length === 2 && mention.determiner === 'each' && head?.form === 'NNS' && head.asVerb > 0) return true;
    // "Two advisers *work*."
    if (mention.count && before?.form === 'NNS' && head?.form === 'NN' && head.asVerb > 0) return true;
    if (head?.form !== 'NNS' || head.asVerb === 0 || !/^NNP?$/.test(before?.form ?? '')) return false;
    const isSingle =
      !mention.partitive && !mention.possessor && (mention.determiner === 'each' || FRACTIONS.at(own, 0, '1'));
    return (
      isSingle ||
      occasions.includes(mention) ||
      // "Normal handling *stops*."
      (before?.lower.endsWith('ing') === true && VERBS.of(head.lemma).includes('ceasing')) ||
      (NOUNS.of(before?.lemma ?? '').includes('process') && head.asVerb > head.asNoun - 3)
    );
  }).length;
}

/** A verb that was joined to a noun: "holds the lock, and the other *waits*", "counts the till and *hands* in the takings". */
function joinedVerbs(frame: Frame, { words, isListed }: SentenceReader): number {
  return framesIn(frame)
    .flatMap(fillersOf)
    .filter((filler) => {
      const own =
        filler.kind === 'coordination' && filler.members.length === 2
          ? wordsIn(words, filler.members[1] as RoleFiller)
          : [];
      const last = own.at(-1);
      if (
        last?.pos !== 'NOUN' ||
        (last.asVerb === 0 && words[last.index + 1]?.pos !== 'DET') ||
        (own.length > 1 && last.form !== 'NNS')
      )
        return false;
      const next = words[last.index + 1];
      // An "either" before a verb wants a second verb.
      const isEither = words.some(
        ({ index }) => GRAMMAR.at(words, index, 'either') && words[index + 1]?.form === 'VBZ',
      );
      // "Accepts the offer or *quits*."
      const isAlike =
        last.form === 'NNS' &&
        (last.asVerb > last.asNoun + 1 || isEither) &&
        membersOf(filler)[0]?.plural === false &&
        words.slice(0, last.index).some(({ pos, form }) => pos === 'VERB' && form === 'VBZ');
      // "Write the invoice and *text* the customer."
      const hasObject =
        next?.pos === 'DET' &&
        membersOf(filler)[0]?.determiner !== 'bare' &&
        GRAMMAR.at(words, next.index, 'that') === undefined;
      // "Ends the call, saves the log and *disconnects*": a list of verbs needs its "and".
      const verb = words.findLast(({ pos, span }) => pos === 'VERB' && span.start < filler.span.start);
      const endsList =
        last.form === 'NNS' &&
        verb?.form === 'VBZ' &&
        words[verb.index - 1]?.text === ',' &&
        next?.text === '.' &&
        !membersOf(filler)[0]?.plural &&
        membersOf(filler)[0]?.determiner !== 'bare';
      if (own.length === 1 && (isAlike || hasObject || endsList)) return true;
      return own.length === 1
        ? next?.pos === 'ADP' &&
            (isListed(`${last.lemma} ${next.lower}`) ||
              (VERBS.of(last.lemma).includes('changing') && words[next.index + 1]?.pos === 'PROPN')) &&
            !membersOf(filler)[0]?.plural
        : own.length > 2 && words[last.index - own.length - 1]?.text === ',';
    }).length;
}

/** In "the offer *lapses* and the house is kept", the "is" has one subject. */
function verbsInSubjects(frame: Frame, words: readonly Lexeme[]): number {
  return framesIn(frame)
    .filter(isAtom)
    .filter((atom) => {
      const subject = subjectRole(atom)?.filler;
      if (subject?.kind !== 'coordination' || subject.conjunction !== 'and') return false;
      const own = wordsIn(words, subject.members[0] as RoleFiller);
      const [last, verb] = [own.at(-1), words.find(({ span }) => span.start >= subject.span.end)];
      return (
        own.length > 1 && last?.form === 'NNS' && last.asVerb > 0 && own.at(-2)?.pos === 'NOUN' && verb?.form === 'VBZ'
      );
    }).length;
}

export const buriedVerbs = (frame: Frame, line: SentenceReader): number =>
  verbsInCompounds(frame, line.words) + joinedVerbs(frame, line) + verbsInSubjects(frame, line.words);
