// A document as sections of sentences, each with its frames. Tables and scenarios have become lists and branches.
import type { Passage } from '../../documents/document.js';
import type { Span } from '../../source/span.js';
import type { Caption, SentenceFrames } from '../frames/frame.js';
import type { SentenceTree } from '../trees/trees.js';

/** Where a sentence stands. */
export interface SentencePosition {
  /** The document mostly gives orders, and does not narrate. */
  readonly instructing: boolean;
  /** The document lays down duties with "must" and "shall". */
  readonly binding?: boolean;
  /** How many of the sentences of its section are orders. */
  readonly ordersNearby?: 'none' | 'some' | 'most';

  readonly listed: boolean;
  readonly numbered: boolean;
  /** Its list is one of things, and not of steps. */
  readonly amongNouns: boolean;
  /** What the heading or the field over it says that it is. */
  readonly caption?: Caption | undefined;
  /** The identifier of the requirement that it belongs to. */
  readonly tag?: string | undefined;
  /** Whom its orders are for, where a table says so. */
  readonly addressee?: string | undefined;
}

export interface Sentence {
  readonly passage: Passage;
  /** One that is too long to parse has none, and neither has a table's cell. */
  readonly tree?: SentenceTree;
  readonly frames: SentenceFrames;
  readonly tooLong?: boolean;
  readonly position: SentencePosition;
}

export interface Item {
  readonly number?: string | undefined;
  readonly elements: readonly Element[];
}

/** Steps under conditions that the layout states: a row of a decision table, a scenario, an extension of a use case. */
export interface Branch {
  readonly kind: 'branch';
  /** A branch with no conditions and no triggers is the "otherwise" of those before it. */
  readonly conditions: readonly Sentence[];
  readonly triggers: readonly Sentence[];
  readonly elements: readonly Element[];
  /** The number of the step that it is a way out of; empty where an extension names none. */
  readonly extends?: string;
  /** It can come at any time before that step, or before the end. */
  readonly anytime?: boolean;
  /** What the main steps may call it: "E1". */
  readonly label?: string | undefined;
}

export type Element =
  /** One with a tag stands apart from the steps around it, under that name. */
  | { readonly kind: 'paragraph'; readonly tag?: string | undefined; readonly sentences: readonly Sentence[] }
  | { readonly kind: 'list'; readonly items: readonly Item[] }
  /** A heading that only continues its section, such as "Step 2". */
  | { readonly kind: 'stage'; readonly number: string; readonly span: Span }
  /** Text that only informs, such as the cells beside a table's actions. */
  | { readonly kind: 'information'; readonly passages: readonly Passage[] }
  | Branch;

export interface Section {
  /** The words of its title, in lower case. */
  readonly title: readonly string[];
  readonly span: Span;
  /** Its title says that it is there to be called: "Refund procedure". */
  readonly called: boolean;
  /** The phrases by which a step can name it. */
  readonly names: readonly string[];
  readonly elements: readonly Element[];
}

function addSentences(elements: readonly Element[], sentences: Sentence[]): Sentence[] {
  for (const element of elements) {
    if (element.kind === 'paragraph') for (const one of element.sentences) sentences.push(one);
    else if (element.kind === 'list') for (const item of element.items) addSentences(item.elements, sentences);
    else if (element.kind === 'branch') {
      sentences.push(...element.conditions, ...element.triggers);
      addSentences(element.elements, sentences);
    }
  }
  return sentences;
}

export const sentencesIn = (elements: readonly Element[]): Sentence[] => addSentences(elements, []);

export function informationIn(elements: readonly Element[]): Passage[] {
  return elements.flatMap((element) => {
    if (element.kind === 'list') return element.items.flatMap((item) => informationIn(item.elements));
    if (element.kind === 'branch') return informationIn(element.elements);
    return element.kind === 'information' ? element.passages : [];
  });
}
