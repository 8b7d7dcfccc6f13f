/** The divisor of the first step, and the one that steps return to when little is being learned. */
const FIRST_CAUTION = 1.4;
/** How much of each gradient's size is added to the divisor. */
const CAUTION_GROWTH = 0.15;
/** The share of the added caution that is lost each round, so that learning never stops. */
const CAUTION_LOSS = 0.01;

/** A number learned by gradient steps, which shrink while the gradients stay large. */
export class Gain {
  value: number;
  private readonly rate: number;
  private readonly min: number;
  private caution = FIRST_CAUTION;

  constructor(value: number, rate: number, min: number) {
    this.value = value;
    this.rate = rate;
    this.min = min;
  }

  /** `gradient` is the slope, against `value`, of the log probability of the move just played. */
  learn(gradient: number): void {
    this.caution +=
      CAUTION_GROWTH * Math.abs(gradient) - CAUTION_LOSS * (this.caution - FIRST_CAUTION);
    this.value = Math.max(this.min, this.value + (this.rate * gradient) / this.caution);
  }
}
