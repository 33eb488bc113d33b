import { damageAgainst, type BodyTier, type Strike } from "../rules";
import { StrikeRoll } from "./strike-roll";

/** A weapon's die and its bonuses. What depends on a late target's armour is added once there is one. */
export class DogDamageRoll extends StrikeRoll {
  /** Damage is at least 0. */
  override get total(): number | undefined {
    return super.total === undefined ? undefined : Math.max(super.total, 0);
  }

  against(strike: Strike, tier: BodyTier): number {
    return damageAgainst(this.counted(strike.die, strike.damage).value, strike, tier);
  }
}
