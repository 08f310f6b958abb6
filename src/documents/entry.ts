import type { Block } from './document.js';
import type { Marker } from './markers.js';
import { type Run, slice } from './passage.js';

/** Words that were written as one line, however they were wrapped. */
export interface Prose {
  readonly kind: 'prose';
  readonly indent: number;
  /** Whether it follows the entry before with no blank between. */
  readonly tight: boolean;
  readonly marker?: Marker;
  /** Without the marker. */
  readonly words: Run;
}

/** Every format is read into a flat series of entries, whose indentation then gives the nesting. */
export type Entry = Prose | { readonly kind: 'block'; readonly indent: number; readonly block: Block };

export const blockEntry = (block: Block, indent = 0): Entry => ({ kind: 'block', indent, block });

export const asProse = (entry: Entry | undefined): Prose | undefined => (entry?.kind === 'prose' ? entry : undefined);

const SECTION_NUMBER =
  /^(?:(?:step|section|part|phase|stage) (\d+(?:\.\d+)*)(?:[.:)]| [-–—])? |(\d{1,3}(?:\.\d+)*)[.:)]? )/i;

export function headingEntry(words: Run, level: number, given?: string): Entry {
  const [prefix = '', named, plain] = given ? [] : (SECTION_NUMBER.exec(words.text) ?? []);
  const number = given ?? named ?? plain;
  const title = slice(words, prefix.length, words.text.length - (words.text.endsWith(':') ? 1 : 0));
  return blockEntry({ kind: 'heading', level, ...(number && { number }), title });
}

/** The level of a heading that is only set in bold, until its neighbours show how deep it lies. */
export const IN_BOLD = 0;

/** No title begins so. */
export const isProhibition = (text: string): boolean => /^(do not|don['’]t|never) \p{L}/iu.test(text);

/** The shape of "Close the valve" and "Shut off the pump", which "About the pump" and "Closing the shop" lack. */
export const isOrder = (text: string): boolean =>
  isProhibition(text) ||
  /^(?!(?:about|after|before|during|inside|in|on|at|for|from|to|with|\p{L}{3,}ing) )\p{L}+ (?:(?:up|down|off|out|on|in) )?(?:the|an?|all|each|your) \p{L}/iu.test(
    text,
  );

export const isBoldTitle = (text: string): boolean =>
  text.length <= 100 && !/[.,;!]$/.test(text) && !isProhibition(text);
