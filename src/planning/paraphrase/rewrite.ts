// How to rewrite the frames of a text, and how to make new ones.

import { isCharted } from '../../english/charts/frames.js';
import type { Atom, Frame, Link, Mention, Role, RoleFiller, State, Wording } from '../../english/frames/frame.js';
import { isAtom, roleFor } from '../../english/frames/walk.js';
import type { Element, Section, Sentence } from '../../english/layout/layout.js';
import { sentencesIn } from '../../english/layout/layout.js';

export interface Rewrite {
  frame?(frame: Frame): Frame;
  mention?(mention: Mention): Mention;
}

/** Rewrites every frame and mention, the innermost first. A phrase that two clauses share stays one phrase. */
export function rewritten(whole: Frame, change: Rewrite): Frame {
  const done = new Map<Mention, Mention>();
  const role = (one: Role): Role => ({ ...one, filler: filler(one.filler) });

  function mention(one: Mention): Mention {
    const inner = (): Mention => ({
      ...one,
      ...(one.possessor && { possessor: mention(one.possessor) }),
      attachments: one.attachments.map(role),
      restrictions: one.restrictions.map(frame),
      sequels: one.sequels.map(frame),
    });
    const result = done.get(one) ?? change.mention?.(inner()) ?? inner();
    done.set(one, result);
    return result;
  }

  function filler(one: RoleFiller): RoleFiller {
    if (one.kind !== 'coordination') return one.kind === 'mention' ? mention(one) : one;
    return { ...one, members: one.members.map((member) => (member.kind === 'mention' ? mention(member) : member)) };
  }

  function atom(one: Atom): Atom {
    const { content, deadline } = one;
    const shared = {
      roles: one.roles.map(role),
      ...(content && { content: { ...content, frame: frame(content.frame) } }),
      ...(deadline?.from && { deadline: { ...deadline, from: frame(deadline.from) } }),
    };
    return one.kind === 'state' && one.value ? { ...one, ...shared, value: filler(one.value) } : { ...one, ...shared };
  }

  function below(one: Frame): Frame {
    if (one.kind === 'link') return { ...one, main: frame(one.main), subordinate: frame(one.subordinate) };
    if (one.kind === 'nominal') return { ...one, filler: filler(one.filler) };
    if ('operands' in one) return { ...one, operands: one.operands.map(frame) };
    return isAtom(one) ? atom(one) : one;
  }

  // What a state chart says is in the one form already.
  const frame = (one: Frame): Frame =>
    isAtom(one) && isCharted(one) ? one : (change.frame?.(below(one)) ?? below(one));
  return frame(whole);
}

type Change = (sentence: Sentence) => Sentence;

function mapElement(element: Element, change: Change): Element {
  const inner = (elements: readonly Element[]): Element[] => elements.map((one) => mapElement(one, change));
  switch (element.kind) {
    case 'paragraph':
      return { ...element, sentences: element.sentences.map(change) };
    case 'list':
      return { ...element, items: element.items.map((item) => ({ ...item, elements: inner(item.elements) })) };
    case 'branch':
      return {
        ...element,
        conditions: element.conditions.map(change),
        triggers: element.triggers.map(change),
        elements: inner(element.elements),
      };
    default:
      return element;
  }
}

export const mapSentences = (sections: readonly Section[], change: Change): Section[] =>
  sections.map((section) => ({ ...section, elements: section.elements.map((one) => mapElement(one, change)) }));

/** Changes the frame of each part of a sentence. */
export const mapParts = (sentence: Sentence, change: (frame: Frame) => Frame): Sentence => ({
  ...sentence,
  frames: { ...sentence.frames, parts: sentence.frames.parts.map((part) => ({ ...part, frame: change(part.frame) })) },
});

export const rewriteAll = (sections: readonly Section[], change: Rewrite): Section[] =>
  mapSentences(sections, (sentence) => mapParts(sentence, (frame) => rewritten(frame, change)));

export const wordingFrom = ({ span, text, logical }: Wording): Wording => ({ span, text, logical });

/** That a word is true of a subject. With no word, that the subject is there. */
export const stateFrame = (subject: RoleFiller, predicate: string, words: Wording): State => ({
  kind: 'state',
  ...wordingFrom(words),
  at: words.span,
  roles: [roleFor('subject', subject)],
  predicate,
  senses: [],
  tense: 'present',
  negated: false,
  marks: [],
  remarks: [],
});

export const linkOf = (marker: Link['marker'], subordinate: Frame, main: Frame): Link => ({
  kind: 'link',
  ...wordingFrom(main),
  marker,
  fronted: subordinate.span.start < main.span.start,
  main,
  subordinate,
});

/** One frame stands for itself. */
export function junctionOf(kind: 'and' | 'or', operands: readonly Frame[], words: Wording): Frame {
  const [only, second] = operands;
  return only && !second ? only : { kind, ...wordingFrom(words), operands };
}

/** The same phrase as a plain "the …": without its count, and without the phrases and clauses after its noun. */
export const withoutDescription = ({ count: _, partitive: __, ...mention }: Mention): Mention => ({
  ...mention,
  determiner: 'definite',
  attachments: [],
  restrictions: [],
  sequels: [],
  remarks: [],
});

/** What stands for a phrase inside a clause that describes it. */
export const standInFor = (head: Mention): Mention => ({ ...withoutDescription(head), antecedent: head.at });

/** The frame of each part of each sentence. */
export const framesOfText = (sections: readonly Section[]): Frame[] =>
  sections
    .flatMap(({ elements }) => sentencesIn(elements))
    .flatMap(({ frames }) => frames.parts.map(({ frame }) => frame));

/** The same atom, with another phrase in the place of one. */
export const withFiller = <A extends Atom>(atom: A, old: RoleFiller, filler: RoleFiller): A => ({
  ...atom,
  roles: atom.roles.map((role) => (role.filler === old ? { ...role, filler } : role)),
});
