// Finds the lists that have no markers: indented outlines, and fragments after a lead-in.
import { asProse, type Entry, type Prose } from './entry.js';
import { isClosed } from './lines.js';
import { SCENARIO_STEP } from './unwrap.js';

const asItem = (entry: Prose, indent: number): Prose => ({ ...entry, indent, marker: { style: 'bullet', length: 0 } });

function isFragment({ marker, words: { text } }: Prose): boolean {
  if (marker || SCENARIO_STEP.test(text) || text.endsWith(':')) return false;
  const gerund = /^(?!During|Following|Depending|Bring|\w*thing)\p{L}{2,}ing\b/u.test(text);
  return !isClosed(text) || /^\p{Ll}/u.test(text) || (gerund && !/,|\b(is|are|begins|starts|must|shall)\b/.test(text));
}

/** How many entries after a lead-in are its list. */
function fragmentsAfter(entries: readonly Entry[], at: number): number {
  let count = 0;
  for (let entry = asProse(entries[at + 1]); entry; entry = asProse(entries[at + 1 + count])) {
    const previous = count > 0 ? asProse(entries[at + count]) : undefined;
    if (previous && !entry.tight) break;
    const closesList = previous && /(;|,|\band|\bor)$/.test(previous.words.text.slice(-5)) && !entry.marker;
    if (!isFragment(entry) && !closesList) break;
    count++;
  }
  return count >= 2 ? count : 0;
}

function opensOutline(parent: Prose, entry: Prose): boolean {
  // Under a marker, the item's own further paragraphs are indented too.
  if (entry.indent <= parent.indent + (parent.marker?.length ?? 0) || SCENARIO_STEP.test(entry.words.text))
    return false;
  return parent.words.text.endsWith(':') || (entry.tight && !/[.!]$/.test(parent.words.text));
}

export function findUnmarkedLists(entries: readonly Entry[]): Entry[] {
  const found = [...entries];
  let outline = Infinity;
  for (let i = 0; i < entries.length; i++) {
    const [parent, entry] = [asProse(entries[i - 1]), asProse(entries[i])];
    if (!entry || entry.indent < outline) outline = Infinity;
    if (!entry || entry.marker) continue;
    if (parent && opensOutline(parent, entry)) outline = Math.min(outline, entry.indent);
    if (entry.indent >= outline) {
      found[i] = asItem(entry, entry.indent);
    } else if (parent?.words.text.endsWith(':')) {
      const fragments = entries.slice(i, i + fragmentsAfter(entries, i - 1));
      for (const [j, fragment] of fragments.entries()) {
        if (fragment.kind === 'prose') found[i + j] = asItem(fragment, parent.indent + 2);
      }
      i += Math.max(0, fragments.length - 1);
    }
  }
  return found;
}
