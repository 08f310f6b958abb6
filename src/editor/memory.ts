// Remembers the tree and the frames of each sentence, so that only a sentence that was edited is read again.
import type { Passage } from '../documents/document.js';
import type { SentenceFrames } from '../english/frames/frame.js';
import { sectionsOf } from '../english/layout/sections.js';
import { type Grammar, grammarOf } from '../english/layout/sentences.js';
import type { SentenceTree } from '../english/trees/trees.js';
import type { Program } from '../language/tree.js';
import { shiftSpans } from '../source/map-spans.js';
import { memoised } from '../source/memo.js';

/** Its spans count from the start of the sentence. */
interface Entry {
  readonly tree: SentenceTree;
  readonly frames: Map<string, SentenceFrames>;
}

/** Some 600 pages. The sentence that was used longest ago goes first. */
const MOST_SENTENCES = 20_000;

/** Markup and wrapping change no word, but they do change where each stands. */
function keyOf({ text, literals, span, starts, ends }: Passage): string {
  const relative = (offsets: ArrayLike<number>): string => Array.from(offsets, (at) => at - span.start).join();
  return JSON.stringify([text, literals, relative(starts), relative(ends)]);
}

const verbsOf = ({ declarations }: Program): string[] =>
  declarations.flatMap((one) => (one.kind === 'routine' ? [one.name, ...one.words] : []));

export class SentenceMemory {
  private readonly entries = new Map<string, Entry>();

  /** Stands in for `sectionsOf`. Frames depend on the verbs that the domain files add. */
  readerFor(domains: readonly Program[]): typeof sectionsOf {
    const verbs = domains.flatMap(verbsOf).join();
    return (document, knowledge, grammar = grammarOf(knowledge)) =>
      sectionsOf(document, knowledge, this.cachingGrammar(grammar, verbs));
  }

  private entryFor(passage: Passage, grammar: Grammar): Entry {
    const key = keyOf(passage);
    const entry = this.entries.get(key) ?? {
      tree: shiftSpans(grammar.treeOf(passage), -passage.span.start),
      frames: new Map(),
    };
    this.entries.delete(key);
    this.entries.set(key, entry);
    if (this.entries.size > MOST_SENTENCES) this.entries.delete(this.entries.keys().next().value ?? '');
    return entry;
  }

  private cachingGrammar(grammar: Grammar, verbs: string): Grammar {
    const origins = new Map<SentenceTree, { readonly entry: Entry; readonly start: number }>();
    return {
      ...grammar,
      treeOf: memoised((passage: Passage) => {
        const [entry, { start }] = [this.entryFor(passage, grammar), passage.span];
        const tree = shiftSpans(entry.tree, start);
        origins.set(tree, { entry, start });
        return tree;
      }),
      framesOf: (tree, expectsOrder) => {
        const origin = origins.get(tree);
        if (!origin) return grammar.framesOf(tree, expectsOrder);
        const { entry, start } = origin;
        const key = `${expectsOrder} ${verbs}`;
        const frames = entry.frames.get(key) ?? shiftSpans(grammar.framesOf(tree, expectsOrder), -start);
        entry.frames.set(key, frames);
        return shiftSpans(frames, start);
      },
    };
  }
}
