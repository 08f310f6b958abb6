// A PDF has no mark for struck text: a line is drawn through it. So the words under such a line are taken out.
import { type Drawn, turn } from './fragments.js';
import type { Rule } from './page.js';

/** Above the baseline, in letter heights. An underline is lower, and a table's border is higher. */
const [LOWEST, HIGHEST] = [0.15, 0.5];

function partOne(drawn: Drawn, rules: readonly Rule[], degrees: number): { kept: Drawn; struck: string[] } {
  const [, , skew = 0, height = 0, left = 0, base = 0] = drawn.transform;
  const [[x, y], size] = [turn([left, base], degrees), Math.hypot(skew, height)];
  const through = rules.filter((rule) => rule.y > y + size * LOWEST && rule.y < y + size * HIGHEST);
  if (through.length === 0) return { kept: drawn, struck: [] };
  const struck: string[] = [];
  const str = drawn.str.replace(/\S+\s*/g, (word, index: number) => {
    // Only the width of the whole string is known, so its letters are taken to be equally wide.
    const middle = x + (drawn.width * (index + word.trimEnd().length / 2)) / drawn.str.length;
    if (!through.some((rule) => rule.x <= middle && middle <= rule.right)) return word;
    struck.push(word.trim());
    return '';
  });
  return { kept: { ...drawn, str }, struck };
}

export function withoutStruck(
  strings: readonly Drawn[],
  rules: readonly Rule[],
  degrees: number,
): { kept: Drawn[]; struck: string } {
  const parted = strings.map((drawn) => partOne(drawn, rules, degrees));
  return {
    kept: parted.map(({ kept }) => kept).filter(({ str }) => str.trim()),
    struck: parted.flatMap(({ struck }) => struck).join(' '),
  };
}
