import { facesOf } from "../../core/road/cards/dice";
import { isKept, keptSum, outcomeOf, poolFor, type Outcome, type Pool } from "../rules";

/** Stored with the roll, so that a card reads the same after the skill has changed. */
export interface PoolOptions extends Roll.Options {
  skill?: number;
  precise?: number;
  threshold?: number;
}

/** A pool of d6 in which dice above the skill are discarded. Its total is the sum of the rest. */
export class ToadPoolRoll extends Roll {
  declare options: PoolOptions;

  /** The pool must have a die in it. */
  static fromPool({ skill, size, precise }: Pool, threshold = 0): ToadPoolRoll {
    const terms = [size > precise && `${size - precise}d6`, precise].filter(Boolean);
    const options: PoolOptions = { skill, precise, threshold };
    return new this(terms.join(" + "), {}, options);
  }

  /** Without one, no d6 is discarded. */
  get skill(): number {
    return this.options.skill ?? 6;
  }

  get threshold(): number {
    return this.options.threshold ?? 0;
  }

  /** The precise dice, which were set down rather than thrown. */
  get fixedFaces(): number[] {
    return Array<number>(poolFor(this.skill, 0, this.options.precise).precise).fill(1);
  }

  get faces(): number[] {
    return [...facesOf(this), ...this.fixedFaces];
  }

  get sum(): number {
    return keptSum(this.faces, this.skill);
  }

  get outcome(): Outcome {
    return outcomeOf(this.sum, this.threshold);
  }

  override async evaluate(options?: Roll.Options): Promise<Roll.Evaluated<this>> {
    const evaluated = await super.evaluate(options);
    for (const die of this.dice.flatMap(({ results }) => results)) {
      if (!isKept(die.result, this.skill)) Object.assign(die, { active: false, discarded: true });
    }
    this._total = this.sum;
    return evaluated;
  }
}

/** The pool among a card's dice, if there was one to roll. */
export function asPool(roll: unknown): ToadPoolRoll | null {
  return roll instanceof ToadPoolRoll ? roll : null;
}
