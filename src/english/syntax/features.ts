// Linear models over hashed features, as the tagger, the parser and the labeller use them. An atom is one number that
// describes a decision, such as the next word's tag, and a feature combines up to four atoms.
/** Trained as floats, and shipped as bytes. */
export type Weights = Int8Array | Float32Array;

/** A shipped weight counts in steps of one over this. */
export const STEPS = 16;

export function hash(text: string): number {
  let value = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) value = Math.imul(value ^ text.charCodeAt(i), 0x01000193);
  return value >> 2;
}

const ARITY = 4;

/** Combines the atoms of a decision into features, and hashes each to the place where its row of weights starts. */
export class Templates {
  /** For each template, the places of its atoms in `values`. Place 0 stays 0, and pads the short ones. */
  private readonly places: Int32Array;
  private readonly values: Int32Array;
  private readonly starts: Int32Array;

  /**
   * There are 2 ** `bits` rows, each starting `stride` weights after the last; longer rows overlap. A template names
   * up to four atoms of the `sample`, and commas part the templates of a group.
   */
  constructor(
    private readonly bits: number,
    private readonly stride: number,
    sample: Record<string, number>,
    groups: readonly string[],
  ) {
    const names = ['', ...Object.keys(sample)];
    const templates = groups.flatMap((group) => group.split(',')).map((template) => template.trim().split(' '));
    const padded = templates.flatMap((atoms) => Array.from({ length: ARITY }, (_, i) => atoms[i] ?? ''));
    const unknown = padded.find((name) => !names.includes(name));
    if (unknown) throw new Error(`a feature template names ${unknown}, which is not an atom`);
    this.places = Int32Array.from(padded, (name) => names.indexOf(name));
    this.values = new Int32Array(names.length);
    this.starts = new Int32Array(templates.length);
  }

  /** `atoms` has the sample's keys, in its order. The result is overwritten by the next call. */
  rows(atoms: Record<string, number>): Int32Array {
    const { places, values, starts, stride } = this;
    const shift = 32 - this.bits;
    let place = 1;
    for (const name in atoms) values[place++] = atoms[name] as number;
    for (let i = 0, at = 0; i < starts.length; i++, at += ARITY) {
      const sum =
        (Math.imul(i + 1, 0x9e3779b1) +
          Math.imul(values[places[at] as number] as number, 0x85ebca6b) +
          Math.imul(values[places[at + 1] as number] as number, 0xc2b2ae35) +
          Math.imul(values[places[at + 2] as number] as number, 0x27d4eb2f) +
          Math.imul(values[places[at + 3] as number] as number, 0x165667b1)) |
        0;
      starts[i] = Math.imul(Math.imul(sum ^ (sum >>> 15), 0x2c1b3c6d) >>> shift, stride);
    }
    return starts;
  }
}

/** Fills `scores`, four or more, with the sum of the rows. */
export function sumRows(weights: Weights, rows: Int32Array, scores: Float64Array): void {
  const unit = weights instanceof Int8Array ? 1 / STEPS : 1;
  // Four classes at a time stay in registers. The last four may overlap the ones before.
  for (let next = 0; next < scores.length; next += 4) {
    const k = Math.min(next, scores.length - 4);
    let a = 0;
    let b = 0;
    let c = 0;
    let d = 0;
    for (let i = 0; i < rows.length; i++) {
      const at = (rows[i] as number) + k;
      a += weights[at] as number;
      b += weights[at + 1] as number;
      c += weights[at + 2] as number;
      d += weights[at + 3] as number;
    }
    scores[k] = a * unit;
    scores[k + 1] = b * unit;
    scores[k + 2] = c * unit;
    scores[k + 3] = d * unit;
  }
}

export function highest(scores: Float64Array): number {
  let best = 0;
  for (let k = 1; k < scores.length; k++) if ((scores[k] as number) > (scores[best] as number)) best = k;
  return best;
}

/** Scales positive numbers to sum to one. */
export function normalise(values: Float64Array): void {
  let total = 0;
  for (let k = 0; k < values.length; k++) total += values[k] as number;
  for (let k = 0; k < values.length; k++) values[k] = (values[k] as number) / total;
}

/** Turns scores into probabilities. */
export function softmax(scores: Float64Array): void {
  const top = scores[highest(scores)] as number;
  for (let k = 0; k < scores.length; k++) scores[k] = Math.exp((scores[k] as number) - top);
  normalise(scores);
}
