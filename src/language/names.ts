// From the words of a text to names that the parser reads back.

/** Every other keyword is one only in its place, and is free as a name. */
export const RESERVED: ReadonlySet<string> = new Set(
  'and or not implies iff is true false always eventually next until unless if then else when whenever'.split(' '),
);

const SYMBOLS: Readonly<Record<string, string>> = {
  '%': 'percent',
  '&': 'and',
  '+': 'plus',
  $: 'dollar',
  '€': 'euro',
  '£': 'pound',
};

function pieces(words: string): string[] {
  const spelled = words
    .normalize('NFKC')
    .replace(/['’]/g, '')
    .replace(/[%&+$€£]/g, (symbol) => ` ${SYMBOLS[symbol]} `);
  return spelled.match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? ['unnamed'];
}

const startsWithLetter = (name: string): boolean => /^\p{L}/u.test(name);

/** `Purchase order` gives `purchase_order`, `2nd copy` gives `n_2nd_copy`, and `next` gives `next_`. */
export function safeName(words: string): string {
  // Most words are names as they stand.
  const name = /^[a-z]+$/.test(words) ? words : pieces(words).join('_').toLowerCase();
  if (RESERVED.has(name)) return `${name}_`;
  return startsWithLetter(name) ? name : `n_${name}`;
}

/** `purchase order` gives `PurchaseOrder`. */
export function typeName(words: string): string {
  const name = pieces(words)
    .map((piece) => piece.toLowerCase().replace(/^./u, (first) => first.toUpperCase()))
    .join('');
  return startsWithLetter(name) ? name : `N${name}`;
}
