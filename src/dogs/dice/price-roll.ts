import { facesOf } from "../../core/road/cards/dice";
import { priceFrom, PRICES, type PriceCategory } from "../rules";

/** Some d10s, read as the digits of a price. */
export class PriceRoll extends Roll {
  static for(category: PriceCategory): PriceRoll {
    return PriceRoll.ofDigits(PRICES[category].digits);
  }

  static ofDigits(digits: number): PriceRoll {
    return new PriceRoll(`${digits}d10`);
  }

  override get total(): number | undefined {
    const faces = facesOf(this);
    return faces.length ? priceFrom(faces) : undefined;
  }
}
