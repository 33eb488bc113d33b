import { choiceField, overrideField, wholeField } from "../../core/foundry/fields";
import { ARMOUR_TIERS, isShield, sunderedTier, TIERS, type ArmourTier, type Piece, type Place } from "../rules";
import { GoodsData, goodsFields } from "./goods";

/** Body armour or a shield. */
export class ArmourData extends GoodsData implements Piece {
  declare tier: ArmourTier;
  /** How many tiers Sunder has taken off it. */
  declare sundered: number;
  declare acBonus: number;
  /** These two are stored as null while they follow the tier. */
  declare snails: number;
  declare penalty: number;

  static override defineSchema(): foundry.data.fields.DataSchema {
    return {
      ...goodsFields("armour"),
      tier: choiceField(ARMOUR_TIERS, "light", "DOGS.Tier"),
      sundered: wholeField(0, 0, 3),
      acBonus: wholeField(0, -99, 99),
      snails: overrideField(0, 99),
      penalty: overrideField(0, 99),
    };
  }

  override prepareBaseData(): void {
    for (const key of ["snails", "penalty"] as const)
      this[key] = Number(foundry.utils.getProperty(this._source, key) ?? TIERS[this.tier][key]);
  }

  get place(): Place {
    return isShield(this.tier) ? "shield" : "body";
  }

  get hands(): number {
    return isShield(this.tier) ? 1 : 0;
  }

  /** The tier that it protects as, after Sunder. */
  get protection(): ArmourTier | "none" {
    return sunderedTier(this.tier, this.sundered);
  }

  /** What it adds beyond its tier. A wreck adds nothing. */
  get quality(): number {
    return this.protection === "none" ? 0 : this.acBonus;
  }
}
