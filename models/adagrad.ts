/** Errors smaller than this are not learnt from, which keeps the weights sparse and training quick. */
const TOLERANCE = 0.01;

/** Gradient descent in which each weight's steps shrink as it gathers evidence. */
export class Adagrad {
  readonly weights: Float32Array;
  private readonly squares: Float32Array;

  constructor(
    size: number,
    private readonly rate: number,
  ) {
    this.weights = new Float32Array(size);
    this.squares = new Float32Array(size).fill(0.3);
  }

  nudge(at: number, error: number): void {
    const squares = (this.squares[at] as number) + error * error;
    this.squares[at] = squares;
    this.weights[at] = (this.weights[at] as number) + (this.rate * error) / Math.sqrt(squares);
  }

  /** Moves the rows' weights from the predicted probabilities towards the right class. */
  learn(rows: Int32Array, probabilities: Float64Array, right: number): void {
    for (let k = 0; k < probabilities.length; k++) {
      const error = Number(k === right) - (probabilities[k] as number);
      if (Math.abs(error) < TOLERANCE) continue;
      for (let i = 0; i < rows.length; i++) this.nudge((rows[i] as number) + k, error);
    }
  }
}
