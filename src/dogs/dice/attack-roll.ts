import { hits } from "../rules";
import { StrikeRoll } from "./strike-roll";

/** A d20 and its bonuses. It holds no AC, since a roll is sent to every player. */
export class DogAttackRoll extends StrikeRoll {
  hits(ac: number): boolean {
    return this.total !== undefined && hits(this.total, ac);
  }
}
