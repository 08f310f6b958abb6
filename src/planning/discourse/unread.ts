// Words that were kept as text still speak of things, which a later pronoun may mean. Their phrases come from the tags alone.
import type { Mention, Modifier, Pronoun } from '../../english/frames/frame.js';
import { mainFrames, mentionsIn } from '../../english/frames/walk.js';
import type { Sentence } from '../../english/layout/layout.js';
import { POSSESSIVES, PRONOUNS } from '../../english/lexicon/function-words.js';
import { NOUNS } from '../../english/lexicon/senses.js';
import type { Word } from '../../english/tree.js';
import { contains, cover } from '../../source/span.js';
import type { Occurrence, Place } from './occurrences.js';

const REFERRING: readonly Pronoun[] = ['it', 'they', 'he', 'she'];

const isNoun = (word: Word | undefined): boolean => word?.pos === 'NOUN' || word?.pos === 'PROPN';

function pronounOf({ text, pos, label }: Word): Pronoun | undefined {
  const classes = [...PRONOUNS.of(text.toLowerCase()), ...POSSESSIVES.of(text.toLowerCase())];
  return pos === 'PRON' && label !== 'expl' ? REFERRING.find((one) => classes.includes(one)) : undefined;
}

const placeOf = ({ label }: Word): Place =>
  label.startsWith('nsubj') ? 'subject' : label === 'obj' ? 'object' : label.startsWith('obl') ? 'oblique' : 'inner';

/** The nouns and adjectives that stand directly before a noun. */
function modifiersOf(head: Word, words: readonly Word[]): Modifier[] {
  const before = words.slice(0, words.indexOf(head));
  return before.slice(before.findLastIndex((word) => !isNoun(word) && word.pos !== 'ADJ') + 1).map((word) => ({
    word: word.text.toLowerCase(),
    kind: isNoun(word) ? 'noun' : 'adjective',
    senses: [],
    span: word.span,
  }));
}

function occurrenceOf(head: Word, words: readonly Word[]): Occurrence {
  const pronoun = pronounOf(head);
  const modifiers = pronoun ? [] : modifiersOf(head, words);
  const mention: Mention = {
    kind: 'mention',
    span: cover(head.span, ...modifiers.map(({ span }) => span)),
    text: [...modifiers.map(({ word }) => word), head.text].join(' '),
    logical: false,
    at: head.span,
    word: head.text.toLowerCase(),
    noun: head.lemma,
    senses: NOUNS.of(head.lemma),
    determiner: 'bare',
    modifiers,
    suffix: [],
    plural: head.form === 'NNS' || head.form === 'NNPS',
    proper: head.pos === 'PROPN',
    ...(pronoun && { pronoun }),
    attachments: [],
    restrictions: [],
    sequels: [],
    remarks: [],
  };
  return {
    mention,
    place: placeOf(head),
    clause: {
      atom: undefined,
      subject: undefined,
      inert: head.label.endsWith('pass'),
      marker: 'content',
      siblings: [],
    },
    acts: false,
    possessive: head.label.endsWith('poss'),
  };
}

export function unreadIn({ tree, frames }: Sentence): Occurrence[] {
  const words = tree?.words ?? [];
  const read = frames.parts.flatMap(({ frame }) => mentionsIn(frame));
  const isUnread = (word: Word): boolean => !read.some(({ span }) => contains(span, word.span));
  const lost = frames.parts.flatMap(({ frame }) => mainFrames(frame)).filter(({ kind }) => kind === 'opaque');
  const last = words.findLastIndex(
    (word) => (pronounOf(word) && isUnread(word)) || lost.some(({ span }) => contains(span, word.span)),
  );
  return words
    .slice(0, last + 1)
    .filter((word, i) => (pronounOf(word) || (isNoun(word) && !isNoun(words[i + 1]))) && isUnread(word))
    .map((word) => occurrenceOf(word, words));
}
