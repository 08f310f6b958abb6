// The small linear models that decide whether a verb is a step, and whether a sentence was read rightly.

/** The weight of each sign. A sign that is missing weighs nothing. */
export type Weights = Readonly<Record<string, number>>;

/** They are fitted by `models/fit-decisions.ts`. */
export interface DecisionWeights {
  readonly step: Weights;
  readonly sure: Weights;
}

export interface Judgement {
  /** The log of the odds that the answer is yes. */
  readonly score: number;
  /** The sign that weighed most on the winning side. */
  readonly sign: string;
}

export function judge(signs: readonly string[], weights: Weights): Judgement {
  const weightOf = (sign: string): number => weights[sign] ?? 0;
  const score = signs.reduce((sum, sign) => sum + weightOf(sign), 0);
  const [sign = ''] = signs.slice(1).sort((a, b) => (weightOf(b) - weightOf(a)) * Math.sign(score));
  return { score, sign };
}
