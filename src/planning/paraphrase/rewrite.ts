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

/** Maps a list, but gives back the list itself if every item stays as it is. */
function mapKeeping<Item>(items: readonly Item[], change: (item: Item) => Item): readonly Item[] {
  let changed: Item[] | undefined;
  for (let i = 0; i < items.length; i++) {
    const item = change(items[i] as Item);
    if (item === items[i]) continue;
    changed ??= [...items];
    changed[i] = item;
  }
  return changed ?? items;
}

/** Dozens of rewrites go over a text, and each changes little, so what stays the same is not copied. */
class Rewriter {
  private done = new Map<Mention, Mention>();

  constructor(private readonly change: Rewrite) {}

  readonly whole = (frame: Frame): Frame => {
    this.done = new Map();
    return this.frame(frame);
  };

  private readonly frame = (one: Frame): Frame => {
    // What a state chart says is in the one form already.
    if (isAtom(one) && isCharted(one)) return one;
    const inner = this.belowFrame(one);
    return this.change.frame?.(inner) ?? inner;
  };

  private readonly role = (one: Role): Role => {
    const filler = this.filler(one.filler);
    return filler === one.filler ? one : { ...one, filler };
  };

  private mention(one: Mention): Mention {
    const known = this.done.get(one);
    if (known) return known;
    const inner = this.belowMention(one);
    const result = this.change.mention?.(inner) ?? inner;
    this.done.set(one, result);
    return result;
  }

  private filler(one: RoleFiller): RoleFiller {
    if (one.kind !== 'coordination') return one.kind === 'mention' ? this.mention(one) : one;
    const members = mapKeeping(one.members, (member) => (member.kind === 'mention' ? this.mention(member) : member));
    return members === one.members ? one : { ...one, members };
  }

  private belowMention(one: Mention): Mention {
    const possessor = one.possessor && this.mention(one.possessor);
    const attachments = mapKeeping(one.attachments, this.role);
    const restrictions = mapKeeping(one.restrictions, this.frame);
    const sequels = mapKeeping(one.sequels, this.frame);
    const isSame =
      possessor === one.possessor &&
      attachments === one.attachments &&
      restrictions === one.restrictions &&
      sequels === one.sequels;
    return isSame ? one : { ...one, ...(possessor && { possessor }), attachments, restrictions, sequels };
  }

  private belowAtom(one: Atom): Atom {
    const { content, deadline } = one;
    const roles = mapKeeping(one.roles, this.role);
    const frame = content && this.frame(content.frame);
    const from = deadline?.from && this.frame(deadline.from);
    const atom =
      roles === one.roles && frame === content?.frame && from === deadline?.from
        ? one
        : {
            ...one,
            roles,
            ...(frame && { content: { ...content, frame } }),
            ...(from && { deadline: { ...deadline, from } }),
          };
    if (atom.kind !== 'state' || !atom.value) return atom;
    const value = this.filler(atom.value);
    return value === atom.value ? atom : { ...atom, value };
  }

  private belowFrame(one: Frame): Frame {
    if (isAtom(one)) return this.belowAtom(one);
    if (one.kind === 'link') {
      const main = this.frame(one.main);
      const subordinate = this.frame(one.subordinate);
      return main === one.main && subordinate === one.subordinate ? one : { ...one, main, subordinate };
    }
    if (one.kind === 'nominal') {
      const filler = this.filler(one.filler);
      return filler === one.filler ? one : { ...one, filler };
    }
    if (!('operands' in one)) return one;
    const operands = mapKeeping(one.operands, this.frame);
    return operands === one.operands ? one : { ...one, operands };
  }
}

/** Rewrites every frame and mention, the innermost first. A phrase that two clauses share stays one phrase. */
export const rewritten = (whole: Frame, change: Rewrite): Frame => new Rewriter(change).whole(whole);

type Change = (sentence: Sentence) => Sentence;

/** What holds the elements, or itself if none changes. */
function withElements<Host extends { readonly elements: readonly Element[] }>(host: Host, change: Change): Host {
  const elements = mapKeeping(host.elements, (element) => mapElement(element, change));
  return elements === host.elements ? host : { ...host, elements };
}

function mapElement(element: Element, change: Change): Element {
  switch (element.kind) {
    case 'paragraph': {
      const sentences = mapKeeping(element.sentences, change);
      return sentences === element.sentences ? element : { ...element, sentences };
    }
    case 'list': {
      const items = mapKeeping(element.items, (item) => withElements(item, change));
      return items === element.items ? element : { ...element, items };
    }
    case 'branch':
      return withElements(
        { ...element, conditions: element.conditions.map(change), triggers: element.triggers.map(change) },
        change,
      );
    default:
      return element;
  }
}

export const mapSentences = (sections: readonly Section[], change: Change): Section[] =>
  sections.map((section) => withElements(section, change));

/** Changes the frame of each part of a sentence. */
export function mapParts(sentence: Sentence, change: (frame: Frame) => Frame): Sentence {
  const parts = mapKeeping(sentence.frames.parts, (part) => {
    const frame = change(part.frame);
    return frame === part.frame ? part : { ...part, frame };
  });
  return parts === sentence.frames.parts ? sentence : { ...sentence, frames: { ...sentence.frames, parts } };
}

export function rewriteAll(sections: readonly Section[], change: Rewrite): Section[] {
  if (!change.frame && !change.mention) return [...sections];
  const { whole } = new Rewriter(change);
  return mapSentences(sections, (sentence) => mapParts(sentence, whole));
}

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
export function framesOfText(sections: readonly Section[]): Frame[] {
  const all: Frame[] = [];
  for (const { elements } of sections)
    for (const { frames } of sentencesIn(elements)) for (const { frame } of frames.parts) all.push(frame);
  return all;
}

/** The same atom, with another phrase in the place of one. */
export const withFiller = <A extends Atom>(atom: A, old: RoleFiller, filler: RoleFiller): A => ({
  ...atom,
  roles: atom.roles.map((role) => (role.filler === old ? { ...role, filler } : role)),
});
