// The procedures of a document, and which of them a step calls.

import type { Atom, Event, Link } from '../../english/frames/frame.js';
import { linksOf, mainAtoms, mentionAs, mentionsOf } from '../../english/frames/walk.js';
import type { Element, Section } from '../../english/layout/layout.js';
import { sentencesIn } from '../../english/layout/layout.js';
import type { Domain } from '../../language/domain.js';
import { safeName } from '../../language/names.js';
import { means } from '../uses/claims.js';

const MOST_WORDS_IN_A_NAME = 6;

/** "To quarantine a message, the relay…": a later passage of several steps that says how a verb is done. */
export interface Method {
  readonly name: string;
  readonly purpose: Event;
  readonly elements: readonly Element[];
}

export interface Procedures {
  readonly names: ReadonlyMap<Section, string>;
  /** By their verbs. */
  readonly methods: ReadonlyMap<string, Method>;
  /** The nouns that some steps are for each of: "for each employee". */
  readonly loopNouns: ReadonlySet<string>;
  /** The section that an event names: "follows the Refund procedure". */
  sectionCalledBy(atom: Atom): Section | undefined;
}

/** The first of `name`, `name_steps`, `name_2` and so on that is free. */
export function freeName(wanted: string, isTaken: (name: string) => boolean): string {
  let name = wanted;
  for (let count = 1; isTaken(name); count++) name = count === 1 ? `${wanted}_steps` : `${wanted}_${count}`;
  return name;
}

function methodAt(element: Element, next: Element | undefined): Method | undefined {
  const [first, second] = element.kind === 'paragraph' ? element.sentences : [];
  const isPurpose = ({ marker, fronted }: Link): boolean => marker === 'purpose' && fronted;
  const isSeveral =
    second !== undefined ||
    next?.kind === 'list' ||
    first?.frames.parts.some(({ frame }) => mainAtoms(frame).length > 1);
  const link =
    isSeveral &&
    first?.frames.parts
      .slice(0, 1)
      .flatMap(({ frame }) => linksOf(frame))
      .find(isPurpose);
  const [purpose] = link ? mainAtoms(link.subordinate) : [];
  const object = purpose && mentionAs(purpose, 'object');
  // With "the" or "your", the purpose is that of this very occasion, and no general way of doing things.
  if (purpose?.kind !== 'event' || object?.determiner !== 'indefinite') return undefined;
  return {
    name: safeName(`${purpose.verb} ${object.noun}`),
    purpose,
    elements: next?.kind === 'list' ? [element, next] : [element],
  };
}

export function proceduresOf(sections: readonly Section[], verbs: ReadonlySet<string>, domain: Domain): Procedures {
  const names = new Map<Section, string>();
  const taken = new Set<string>();
  for (const section of sections) {
    const wanted = section.title.length > 0 ? safeName(section.title.slice(0, MOST_WORDS_IN_A_NAME).join(' ')) : 'main';
    const name = freeName(
      wanted,
      (one) => taken.has(one) || verbs.has(one) || domain.verbs.has(one) || domain.procedures.has(one),
    );
    names.set(section, name);
    taken.add(name);
  }
  // "To do X, …" at the start of a section is that section's own procedure. It is a method only later on, or in an
  // untitled section that has further paragraphs.
  const methods = sections.flatMap(({ elements, title }) =>
    elements.flatMap(
      (element, i) =>
        ((i > 0 || (title.length === 0 && elements[1]?.kind === 'paragraph')) && methodAt(element, elements[i + 1])) ||
        [],
    ),
  );
  const byPhrase = new Map(sections.flatMap((section) => section.names.map((phrase) => [phrase, section] as const)));
  const lengths = [...new Set([...byPhrase.keys()].map((phrase) => phrase.split(' ').length))];
  const links = sections
    .flatMap(({ elements }) => sentencesIn(elements))
    .flatMap(({ frames }) => frames.parts.flatMap(({ frame }) => linksOf(frame)));
  const items = links.flatMap(({ marker, subordinate }) => (marker === 'for' ? mentionsOf(subordinate) : []));
  return {
    names,
    loopNouns: new Set(items.flatMap(({ noun, determiner }) => (determiner === 'each' ? [noun] : []))),
    methods: new Map(
      methods
        .filter(({ name }) => !taken.has(name) && !domain.verbs.has(name))
        .map((method) => [safeName(method.purpose.verb), method]),
    ),
    sectionCalledBy(atom) {
      if (!means(atom, 'calling')) return undefined;
      const words = atom.text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
      const named = words.flatMap((_, from) =>
        lengths.flatMap((length) => byPhrase.get(words.slice(from, from + length).join(' ')) ?? []),
      );
      const home = sections.findLast(({ span }) => span.start <= atom.at.start);
      return named.find((section) => section !== home);
    },
  };
}
