// A linear model over signs, which are the features of a verb or a sentence: "passive", "in a list".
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
  const weighed = signs.map((sign) => ({ sign, weight: weights[sign] ?? 0 }));
  const score = weighed.reduce((sum, { weight }) => sum + weight, 0);
  let heaviest = weighed[1];
  for (const one of weighed.slice(2)) if (heaviest && (one.weight - heaviest.weight) * score > 0) heaviest = one;
  return { score, sign: heaviest?.sign ?? '' };
}
