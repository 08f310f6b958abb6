/** A whole number below `bound`. */
export type Random = (bound: number) => number;

/** SplitMix32: small, quick, and the same on every machine. Each stream of a seed is unrelated to the others. */
export function seeded(seed: number, stream = 0): Random {
  const mix = (word: number): number => {
    const once = Math.imul(word ^ (word >>> 16), 0x21f0aaad);
    const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97);
    return twice ^ (twice >>> 15);
  };
  let state = mix(mix(mix(seed / 2 ** 32) ^ seed) + stream);
  return (bound) => {
    state = (state + 0x9e3779b9) | 0;
    return Math.floor(((mix(state) >>> 0) / 2 ** 32) * bound);
  };
}
