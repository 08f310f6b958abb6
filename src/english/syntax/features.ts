/** Trained as floats, and shipped as bytes. */
export type Weights = Int8Array | Float32Array;

/** A shipped weight counts in steps of one over this. */
export const STEPS = 16;

export function hash(text: string): number {
  let value = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) value = Math.imul(value ^ text.charCodeAt(i), 0x01000193);
  return value >> 2;
}

/** Collects the features of one decision, each hashed to the place where its row of weights starts. */
export class Features {
  readonly rows = new Int32Array(128);
  count = 0;
  private readonly shift: number;

  /** There are 2 ** `bits` rows, each starting `stride` weights after the last. Longer rows overlap. */
  constructor(
    bits: number,
    private readonly stride: number,
  ) {
    this.shift = 32 - bits;
  }

  /** The place of a call among the others names its template, so no call may be conditional. */
  add(a: number, b = 0, c = 0, d = 0): void {
    const sum =
      (Math.imul(this.count + 1, 0x9e3779b1) +
        Math.imul(a, 0x85ebca6b) +
        Math.imul(b, 0xc2b2ae35) +
        Math.imul(c, 0x27d4eb2f) +
        Math.imul(d, 0x165667b1)) |
      0;
    this.rows[this.count++] = (Math.imul(sum ^ (sum >>> 15), 0x2c1b3c6d) >>> this.shift) * this.stride;
  }

  list(): Int32Array {
    return this.rows.subarray(0, this.count);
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
