import { passesTest, type Part } from "../rules";

export interface TestOptions extends Roll.Options {
  /** What the d20 must roll under. It is kept here, so that the roll reads the same after the sheet has changed. */
  score: number;
  /** How the score came about. */
  parts?: Part[];
  /** Ruling: a failed reload costs nothing but the action. */
  harmless?: boolean;
}

/** A d20, rolled strictly under a score. */
export class DogTestRoll extends Roll {
  declare options: TestOptions;

  static under(options: TestOptions): DogTestRoll {
    return new DogTestRoll("1d20", {}, { ...options });
  }

  /** False until it has been rolled. */
  get success(): boolean {
    return this.total !== undefined && passesTest(this.total, this.options.score);
  }
}
