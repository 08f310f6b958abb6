// Where each sentence stands among the others. A text sets its scene first, and the items of a list are alike.

import type { Atom } from '../../english/frames/frame.js';
import { assertedAtoms, mentionAs, subjectOf } from '../../english/frames/walk.js';
import { type Element, type Section, type Sentence, sentencesIn } from '../../english/layout/layout.js';
import { isActivity } from './claims.js';

export interface SentencePlace {
  /** The largest thing that it is the first sentence of. */
  readonly opens: 'text' | 'section' | 'paragraph' | undefined;
  /** It stands in the first paragraph of the text. */
  readonly early: boolean;
  /** The sentences of its paragraph or, where it opens an item, those that open the items of its list. */
  readonly peers: readonly Sentence[];
  /** The sentence before its list. */
  readonly leadIn?: Sentence | undefined;
  readonly section: Section;
}

type Local = Pick<SentencePlace, 'peers' | 'leadIn'> & { readonly sentence: Sentence };

function localsIn(elements: readonly Element[]): Local[] {
  return elements.flatMap((element, i): Local[] => {
    if (element.kind !== 'list') return sentencesIn([element]).map((sentence, _, peers) => ({ sentence, peers }));
    const before = elements[i - 1];
    const leadIn = before?.kind === 'paragraph' ? before.sentences.at(-1) : undefined;
    const items = element.items.map((item) => localsIn(item.elements));
    const peers = items.flatMap(([first]) => first?.sentence ?? []);
    return items.flatMap((own) => own.map((one, at) => (at === 0 ? { ...one, peers, leadIn } : one)));
  });
}

/** A text of fewer sentences comes straight to its steps. */
const LEAST_WITH_A_SCENE = 6;

export function placesOf(sections: readonly Section[]): Map<Sentence, SentencePlace> {
  const locals = sections.map(({ elements }) => localsIn(elements));
  const first = locals.flat().length >= LEAST_WITH_A_SCENE ? locals.flat()[0] : undefined;
  return new Map(
    sections.flatMap((section, i) =>
      (locals[i] ?? []).map(({ sentence, peers, leadIn }, at): [Sentence, SentencePlace] => {
        const own = peers[0] === sentence && !sentence.position.listed ? 'paragraph' : undefined;
        const opens = sentence === first?.sentence ? 'text' : at === 0 && first ? 'section' : own;
        return [sentence, { opens, early: peers === first?.peers, peers, leadIn, section }];
      }),
    ),
  );
}

/** Counts over the whole text. Steps tend to share their doers and their objects, and commentary does not. */
export interface TextStatistics {
  /** How often each noun is the doer, or the object, of a main verb. */
  readonly doers: ReadonlyMap<string, number>;
  readonly objects: ReadonlyMap<string, number>;
  /** The commonest mood of its main verbs. */
  readonly mood: string;
  /** The words of its titles. */
  readonly titles: ReadonlySet<string>;
  /** A heading or a field says where its steps are, as in a use case. */
  readonly hasMainSteps: boolean;
}

export const moodOf = ({ tense, modal }: Atom): string => (tense === 'past' ? tense : (modal ?? tense));

/** "Booking the hall" and "Books the hall", as items of a list, leave out their doer as an order does. */
export const orderOrStatement = (atom: Atom): string =>
  atom.tense === 'order' || !subjectOf(atom) ? 'order' : 'statement';

function tally(words: readonly (string | undefined)[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const word of words) if (word !== undefined) counts.set(word, (counts.get(word) ?? 0) + 1);
  return counts;
}

export function statisticsOf(sections: readonly Section[]): TextStatistics {
  const stepEvents = sections
    .flatMap(({ elements }) => sentencesIn(elements))
    .flatMap(({ frames }) => assertedAtoms(frames))
    .filter(isActivity);
  const [[mood = 'present'] = []] = [...tally(stepEvents.map(moodOf))].sort((a, b) => b[1] - a[1]);
  return {
    doers: tally(stepEvents.map((one) => mentionAs(one, 'actor')?.noun)),
    objects: tally(stepEvents.map((one) => mentionAs(one, 'object')?.noun)),
    mood,
    hasMainSteps: sections.some(({ elements }) =>
      sentencesIn(elements).some(({ position }) => position.caption === 'steps' && position.numbered),
    ),
    titles: new Set(sections.map(({ title }) => title.join(' '))),
  };
}
