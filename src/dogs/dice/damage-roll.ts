import { damageAgainst, type BodyTier, type Strike } from "../rules";
import { StrikeRoll } from "./strike-roll";

/** A weapon's die and its bonuses. What depends on the target's armour is added once there is a target. */
export class DogDamageRoll extends StrikeRoll {
  against(strike: Strike, tier: BodyTier): number {
    return damageAgainst(this.counted(strike.die, strike.damage).value, strike, tier);
  }
}
