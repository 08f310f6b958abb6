// A document's sections, and which of them are procedures that others call.

import type { Block, Passage } from '../documents/document.js';
import { safeName } from '../language/names.js';
import type { Declaration, Statement } from '../language/tree.js';
import { mapBodies } from '../language/walk.js';
import type { Callable } from './context.js';

export interface Section {
  readonly name: string;
  readonly title?: Passage;
  readonly onCall: boolean;
  /** Its text, with the headings of the parts that only continue it. */
  readonly blocks: readonly Block[];
}

const CONTINUATION =
  /^(?:(?:step|stage|phase) +(?:\d+|[a-z]\b|one|two|three|four|five|six|seven|eight|nine|ten)|(?:mss|before you (?:begin|start)|prerequisites|preparation|extensions?|steps|procedure|instructions|method|(?:main|basic|normal|alternat\w+|exception\w*) (?:success )?(?:scenario|flow|course|path)s?)\W*$)/i;
const CALLED = /^(.+?) +(?:sub-?)?(?:procedure|routine|process)\W*$/i;
const MOST_WORDS_IN_A_NAME = 6;

export const stepNumberOf = (title: Passage): string | undefined => /^step +(\d+[a-z]?)\b/i.exec(title.text)?.[1];

const wordsOf = (title: string): string[] => title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/** A name that is still free, which it then takes. */
export function claim(wanted: string, taken: Set<string>): string {
  let name = wanted;
  for (let count = 1; taken.has(name); count++) name = count === 1 ? `${wanted}_steps` : `${wanted}_${count}`;
  taken.add(name);
  return name;
}

function divide(blocks: readonly Block[]): { title?: Passage; blocks: Block[] }[] {
  const parts: { title?: Passage; blocks: Block[] }[] = [];
  for (const block of blocks) {
    const last = parts.at(-1);
    if (block.kind === 'heading' && !(last && CONTINUATION.test(block.title.text)))
      parts.push({ title: block.title, blocks: [] });
    else if (last) last.blocks.push(block);
    else parts.push({ blocks: [block] });
  }
  return parts.filter((part) => part.blocks.length > 0);
}

/** A title such as "Refund procedure" marks a section as called, unless the document's first title is one too. */
export function sectionsOf(blocks: readonly Block[], taken: Set<string>): Section[] {
  const parts = divide(blocks);
  const allAlike = CALLED.test(parts[0]?.title?.text ?? '');
  return parts.map(({ title, blocks: own }, i) => {
    const words = wordsOf(title?.text.replace(/^use case\b[^:]*:/i, '') ?? 'main').slice(0, MOST_WORDS_IN_A_NAME);
    const onCall =
      i > 0 && !allAlike && /(procedure|routine)\W*$/i.test(title?.text ?? '') && CALLED.test(title?.text ?? '');
    return { name: claim(safeName(words.join(' ')), taken), ...(title && { title }), onCall, blocks: own };
  });
}

/** The sections that a step can name, under the words that name each. */
export function callablesOf(sections: readonly Section[]): Map<string, Callable> {
  return new Map(
    sections.flatMap(({ name, title }) => {
      const words = wordsOf(CALLED.exec(title?.text ?? '')?.[1] ?? title?.text ?? '');
      const phrases = ['procedure', 'routine', 'process', 'section', 'steps'].map((noun) => [...words, noun]);
      const known = words.length > 1 ? [words, ...phrases] : words.length === 1 ? phrases : [];
      return known.map((phrase) => [phrase.join(' '), { name, roles: [] }] as const);
    }),
  );
}

/** A section may be titled by a verb that its steps turn out to use. It then gives way, and so do the calls of it. */
export function apartFromVerbs(declarations: readonly Declaration[], taken: Set<string>): Declaration[] {
  const verbs = new Set(declarations.flatMap((one) => (one.kind === 'routine' ? [one.name] : [])));
  const renamed = new Map(
    declarations.flatMap((one) =>
      (one.kind === 'procedure' || one.kind === 'action') && verbs.has(one.name)
        ? [[one.name, claim(one.name, taken)] as const]
        : [],
    ),
  );
  const rename = <Node extends Declaration | Statement>(node: Node): Node => {
    const isSection =
      node.kind === 'procedure' || node.kind === 'action' || (node.kind === 'call' && node.args.length === 0);
    const own = isSection ? { ...node, name: renamed.get(node.name) ?? node.name } : node;
    return mapBodies(own, (body) => body.map(rename));
  };
  return renamed.size === 0 ? [...declarations] : declarations.map(rename);
}
