export type PriceUnit = "each" | "day" | "ritual";

/** How many d10s, each a digit, make the price of each kind of thing. */
export const PRICES = {
  mundane: { digits: 1, unit: "each" },
  tool: { digits: 2, unit: "each" },
  service: { digits: 3, unit: "day" },
  weapon: { digits: 2, unit: "each" },
  armour: { digits: 3, unit: "each" },
  smallBeast: { digits: 3, unit: "each" },
  magicTool: { digits: 4, unit: "each" },
  magicService: { digits: 4, unit: "ritual" },
  magicArms: { digits: 5, unit: "each" },
  mount: { digits: 5, unit: "each" },
  cart: { digits: 5, unit: "each" },
  spellItem: { digits: 5, unit: "each" },
  augmentation: { digits: 6, unit: "each" },
  apartment: { digits: 5, unit: "each" },
  sailcraft: { digits: 6, unit: "each" },
  house: { digits: 6, unit: "each" },
} as const satisfies Record<string, { digits: number; unit: PriceUnit }>;

export type PriceCategory = keyof typeof PRICES;

export function isPriceCategory(key: unknown): key is PriceCategory {
  return typeof key === "string" && Object.hasOwn(PRICES, key);
}

export const PRICE_CATEGORIES: readonly PriceCategory[] = Object.keys(PRICES).filter(isPriceCategory);

/** Ruling: a d10 showing 10 is the digit 0. */
export function digitOf(face: number): number {
  return face % 10;
}

/** Ruling: digits are read in the order rolled, and all zeros is the top price, so nothing is ever free. */
export function priceFrom(faces: readonly number[]): number {
  const price = faces.reduce((total, face) => total * 10 + digitOf(face), 0);
  return price === 0 ? 10 ** faces.length : price;
}

/** Room for a hundred houses at the top price. */
export const MOST_COINS = 100_000_000;
