// Universal Dependencies hangs a mark on the phrase that it sets off, where the teacher hangs it on the phrase above.
import { attach, type Draft, lineage, type Node } from './draft.js';

const CLOSERS: Record<string, string> = { '-LRB-': '-RRB-', '``': "''" };

const isMark = ({ label, head }: Node): boolean => label === 'punct' && head !== undefined;

/** The phrase that a mark between two words sets off: the highest that ends at one and does not hold the other. */
function setOff(before: Node, after: Node): Node | undefined {
  const [left, right] = [lineage(before), lineage(after)];
  const ending = left.findLast((node) => !right.includes(node));
  const starting = right.findLast((node) => !left.includes(node));
  if (!ending || !starting) return ending ?? starting;
  return ending.head && ending.head.at > before.at ? ending : starting;
}

function attachPair(draft: Draft, opener: Node): Node[] {
  const closer = draft.find(({ at, form }) => at > opener.at && form === CLOSERS[opener.form]);
  if (!closer || !isMark(closer)) return [];
  const inside = draft.slice(opener.at + 1, closer.at).filter((node) => !isMark(node));
  const tops = inside.filter(({ head }) => !head || !inside.includes(head));
  if (tops.length === 0) return [];
  attach(opener, tops[0]);
  attach(closer, tops.at(-1));
  return [opener, closer];
}

export function attachPunctuation(draft: Draft): void {
  for (const node of draft)
    attach(
      node,
      lineage(node.head).find((head) => !isMark(head)),
    );
  const marks = draft.filter(isMark);
  const words = draft.filter((node) => !isMark(node));
  const paired = marks.flatMap((mark) => attachPair(draft, mark));
  for (const mark of marks.filter((one) => !paired.includes(one))) {
    const [before, after] = [words.findLast(({ at }) => at < mark.at), words.find(({ at }) => at > mark.at)];
    attach(mark, before && after ? setOff(before, after) : lineage(mark).at(-1));
  }
}
