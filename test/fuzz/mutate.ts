// Seeded damage to a text: the slips of an editor, a merge and a keyboard.
const ODD = [
  ...'()[]{}"\'|,;:.=<>!&-_#@\\\t\n\r\0é𝒳',
  '99999999999999999999',
  '__proto__',
  'constructor',
  ' not ',
  '1e999',
  '(((((',
];

export function mutations(seeds: readonly string[], seed: number): () => string {
  let state = seed;
  const below = (bound: number): number => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
  const pick = <T>(items: readonly T[]): T => items[below(items.length)] as T;
  const tokensOf = (text: string): string[] => text.match(/\w+ ?|\W/gu) ?? [];
  const all = seeds.map(tokensOf);
  const edits: ((tokens: string[], at: number) => unknown)[] = [
    (tokens, at) => tokens.splice(at, 1 + below(3)),
    (tokens, at) => tokens.splice(at, 0, pick(ODD)),
    (tokens, at) => tokens.splice(at, 1, pick(tokens) ?? ''),
    (tokens, at) => tokens.splice(at, 0, ...tokens.slice(at, at + 1 + below(12))),
    (tokens, at) =>
      tokens.splice(
        at,
        below(2),
        ...pick(all)
          .slice(below(40))
          .slice(0, 1 + below(8)),
      ),
    (tokens, at) => tokens.splice(at, 1, (tokens[at] ?? '').toUpperCase()),
    (tokens, at) => below(4) === 0 && tokens.splice(at),
  ];
  return () => {
    const tokens = [...pick(all)];
    for (let count = 1 + below(4); count > 0; count--) pick(edits)(tokens, below(tokens.length));
    return tokens.join('');
  };
}
