// Whether a word opens a subordinate clause here, and which kind.

import { CUES, MARKERS, WEAK_MARKERS } from '../lexicon/connectives.js';
import { ADVERBS, PREPOSITIONS, PRONOUNS } from '../lexicon/function-words.js';
import { ADJECTIVES, VERBS } from '../lexicon/senses.js';
import type { Match } from '../lexicon/word-classes.js';
import { isOfField } from '../trees/lexeme.js';
import type { Marker } from './frame.js';
import { startsPlainClause, subjectAndVerbAt } from './heads.js';
import {
  hasForm,
  isAt,
  isEnd,
  isPunctuationAt,
  isTagged,
  nextPause,
  type Parsed,
  type SentenceReader,
  wordsIn,
} from './sentence-reader.js';
import { verbGroupAt } from './verb-groups.js';
import { membersOf } from './walk.js';

/** "On receiving it", "on receipt of the form", "in Night mode", "having signed it", "should it fail". */
function weakMarkerAt(line: SentenceReader, at: number, fronted: boolean): Parsed<Marker> | undefined {
  const weak = WEAK_MARKERS.at(line.words, at);
  if (!weak) return undefined;
  const [noun] = membersOf(line.nounPhraseAt(weak.end, 'object')?.value);
  const isGerund = isTagged(line, weak.end, 'VERB', 'AUX') && hasForm(line, weak.end, 'VBG');
  switch (weak.name) {
    case 'should':
      return !isEnd(line, at + 1) && line.words.at(-1)?.text !== '?' && line.startsClause(weak.end)
        ? { value: 'if', end: weak.end }
        : undefined;
    case 'provided':
      return line.startsClause(weak.end) &&
        (fronted || isPunctuationAt(line, at - 1, ',') || isTagged(line, weak.end, 'DET', 'PRON'))
        ? { value: 'if', end: weak.end }
        : undefined;
    case 'following': {
      // "Following the procedure" means keeping to it, not coming after it.
      const isKept =
        isAt(line, at - 1, 'by') ||
        noun?.senses.some((sense) => ['process', 'step', 'text', 'information'].includes(sense));
      return noun && !isKept ? { value: 'after', end: weak.end } : undefined;
    }
    // "Given a new user, when…" is a case, and "given its size" a reason.
    case 'given':
      return at === 0 && line.words.some((_, i) => MARKERS.at(line.words, i, 'when'))
        ? { value: 'if', end: weak.end }
        : undefined;
    // "Is put on hold *pending* a reply." In "voids pending swaps", it is an adjective.
    case 'pending':
      return noun &&
        !noun.plural &&
        (isTagged(line, at - 1, 'NOUN') ||
          hasForm(line, at - 1, 'VBN') ||
          (at === 0 && fronted && isPunctuationAt(line, nextPause(line, at), ',')))
        ? { value: 'until', end: weak.end }
        : undefined;
    case 'having':
      return hasForm(line, weak.end, 'VBN', 'VBD') ? { value: 'after', end: at } : undefined;
    case 'on': {
      const isOccasion =
        noun?.determiner === 'bare' &&
        ((noun.verb !== undefined && noun.verb !== noun.noun) ||
          ((noun.senses.includes('outset') ||
            (fronted && /^[\p{Lu} _-]{3,}$/u.test(noun.text)) ||
            isOfField(wordsIn(line.words, { span: noun.at })[0], 'happening')) &&
            PREPOSITIONS.at(line.words, at, 'upon'))) &&
        !noun.plural &&
        !noun.senses.includes('occasion');
      // After a verb, only a noun that marks a moment is safe: "is checked on *receipt*".
      const isMoment = VERBS.of(noun?.verb ?? '').some(
        (sense) => sense === 'obtaining' || sense === 'arriving' || sense === 'completing',
      );
      // "At reception" is a place.
      if (noun?.senses.includes('desk') && noun.attachments.length === 0) return undefined;
      return (isGerund && PREPOSITIONS.at(line.words, at, 'upon')) || (isOccasion && (fronted || isMoment))
        ? { value: 'after', end: weak.end }
        : undefined;
    }
    case 'in':
      return fronted && noun?.senses.includes('state') && noun.modifiers.length > 0
        ? { value: 'while', end: at }
        : undefined;
  }
}

/** These are a "but": "it must stop, *although* it may keep the lamp on", "small ones are paid, *while* large ones go on". */
function isContrast(line: SentenceReader, at: number, { name, end }: Match<Marker>): boolean {
  const { subject, verb } = (isAt(line, at, 'but') && subjectAndVerbAt(line, end)?.value) || {};
  if (!verb) return false;
  if (name !== 'while')
    return verb.modal !== undefined && ['may', 'must', 'shall', 'need', 'should'].includes(verb.modal);
  // "…, while the *old* one is cancelled."
  const hasContrastive = membersOf(subject).some(({ modifiers }) =>
    modifiers.some(({ senses }) => senses.includes('contrastive')),
  );
  const isSome = membersOf(subject).some(
    ({ plural, determiner, pronoun }) => plural && determiner === 'bare' && !pronoun,
  );
  return (
    isPunctuationAt(line, at - 1, ',') &&
    (isSome || (verb.passive && hasContrastive)) &&
    !verb.copula &&
    verb.tense !== 'progressive'
  );
}

export function markerAt(line: SentenceReader, at: number, fronted: boolean): Parsed<Marker> | undefined {
  // "Is subject to a fine" says what holds of its subject.
  if (isAt(line, at - 1, 'be') && isTagged(line, at, 'ADJ')) return undefined;
  if (line.words[at]?.literal || (at > 0 && isTagged(line, at, 'PROPN'))) return undefined;
  // "Throws away *whatever is left*", "*whatever is left* is thrown away."
  const isThing = fronted
    ? !isPunctuationAt(line, nextPause(line, at), ',')
    : isTagged(line, at - 1, 'VERB', 'ADP', 'ADV');
  if (isAt(line, at, 'whoever') && isThing) return undefined;
  const isEither =
    isAt(line, at, 'whether') &&
    (fronted ? isPunctuationAt(line, nextPause(line, at), ',') : isPunctuationAt(line, at - 1, ',')) &&
    line.words.slice(at, fronted ? nextPause(line, at) : undefined).some((_, i) => isAt(line, at + i, 'or'));
  if (isEither) return { value: 'regardless', end: at + 1 };
  // "After which" only orders the steps.
  if (isAt(line, at + 1, 'relative') && !isAt(line, at + 1, 'that') && CUES.at(line.words, at, 'next'))
    return undefined;
  const listed = MARKERS.at(line.words, CUES.at(line.words, at, 'example')?.end ?? at);
  // "In the *Event* Message" is a name.
  if (
    listed &&
    listed.end > at + 1 &&
    [listed.end - 1, listed.end].every((i) => /^\p{Lu}\p{Ll}/u.test(line.words[i]?.text ?? ''))
  )
    return undefined;
  // "After that" only orders the steps.
  const adverb = listed && ADVERBS.at(line.words, at);
  if (
    adverb &&
    adverb.end > listed.end &&
    (adverb.name !== 'plain' ||
      nextPause(line, at) === adverb.end ||
      (isTagged(line, adverb.end, 'PRON', 'DET') && isAt(line, adverb.end - 1, 'that')))
  )
    return undefined;
  // "Relies *upon* it", "goes to *whichever* clerk is free."
  const before = line.words[at - 1];
  if (PREPOSITIONS.at(line.words, at, 'upon') && VERBS.of(before?.lemma ?? '').includes('leaning')) return undefined;
  if (isAt(line, at, 'whichever') && (before?.pos === 'ADP' || before?.pos === 'VERB' || isAt(line, at - 1, 'to')))
    return undefined;
  // "On the day shift" opens no clause.
  if (
    listed?.name === 'when' &&
    isTagged(line, listed.end - 1, 'NOUN') &&
    (!line.startsClause(listed.end) || PRONOUNS.at(line.words, listed.end, 'self'))
  )
    return undefined;
  if (
    listed?.name === 'except' &&
    isTagged(line, listed.end, 'ADP') &&
    PREPOSITIONS.at(line.words, listed.end, 'inside')
  ) {
    const isMode = membersOf(line.nounPhraseAt(listed.end + 1, 'object')?.value).some(({ senses }) =>
      senses.includes('state'),
    );
    return { value: 'unless', end: listed.end + Number(!isMode) };
  }
  if (listed && !fronted && isContrast(line, at, listed)) return undefined;
  if (listed) return { value: listed.name, end: listed.end };
  const isGerund = (next: number): boolean => verbGroupAt(line, next)?.value.tense === 'gerund';
  if (isAt(line, at, 'by') && isGerund(at + 1)) return { value: 'by', end: at + 1 };
  if (isAt(line, at, 'as') && ADJECTIVES.at(line.words, at + 1, 'needed') && !isTagged(line, at + 2, 'ADP', 'NOUN'))
    return { value: 'if', end: at + 1 };
  if (isAt(line, at, 'as') && startsPlainClause(line, at + 1)) {
    // "As the frames arrive" is a time, and "as it is late" a reason.
    const { verb } = subjectAndVerbAt(line, at + 1)?.value ?? {};
    const senses = VERBS.of(line.words[verb?.head ?? -1]?.lemma ?? '');
    const isEvent =
      verb &&
      !verb.copula &&
      !verb.modal &&
      !verb.negated &&
      verb.tense !== 'past' &&
      verb.tense !== 'perfect' &&
      !senses.includes('stative') &&
      !senses.includes('describing') &&
      !isTagged(line, at - 1, 'ADJ', 'ADV');
    return { value: isEvent && (fronted || !isPunctuationAt(line, at - 1, ',')) ? 'when' : 'reason', end: at + 1 };
  }
  if (isAt(line, at, 'so') && line.startsClause(at + 1) && !isPunctuationAt(line, at - 1, ',') && !fronted)
    return { value: 'goal', end: at + 1 };
  if (fronted && isAt(line, at, 'for')) return { value: 'for', end: at + 1 };
  if (fronted && isAt(line, at, 'to') && isTagged(line, at + 1, 'VERB', 'AUX', 'ADV'))
    return { value: 'purpose', end: at + 1 };
  return weakMarkerAt(line, at, fronted);
}
