/** The rolls to which an effect can add a die. On a test the die moves the score, so more is always better. */
export const BOOSTED_ROLLS = ["toHit", "damage", "test"] as const;
export type BoostedRoll = (typeof BOOSTED_ROLLS)[number];

/** What an effect stores in this system's flags. With none of these it is a plain marker. */
export interface EffectTerms {
  /** The bearer's turns that are left. Absent or null, the effect lasts until someone ends it. */
  turns?: number | null;
  /** How long it lasts in the story, such as "an hour". Shown, never counted. */
  lasts?: string;
  /** A signed formula, rolled afresh for each roll of its kind. */
  dice?: Partial<Record<BoostedRoll, string>>;
  /** Damage that the bearer takes when the effect ends. */
  closingDamage?: string;
}

export interface Marker {
  icon: string;
  /** What the marker does when it is switched on by hand, from a token. */
  terms?: EffectTerms;
}

export const MARKERS = {
  blessed: { icon: "angel-outfit", terms: { dice: { toHit: "1d6", damage: "1d6", test: "1d6" } } },
  cursed: { icon: "cursed-star", terms: { dice: { toHit: "-1d6", damage: "-1d6", test: "-1d6" } } },
  berserk: { icon: "enrage", terms: { dice: { toHit: "1d6", damage: "1d6" }, closingDamage: "2d6" } },
  stunned: { icon: "knocked-out-stars" },
  terrified: { icon: "terror" },
  oblivious: { icon: "blindfold" },
  banished: { icon: "magic-portal" },
  choking: { icon: "gas-mask" },
  swayed: { icon: "drama-masks" },
  charmed: { icon: "charm" },
  astral: { icon: "ghost" },
  feigning: { icon: "dead-head" },
  entertaining: { icon: "juggler" },
  unseen: { icon: "hooded-figure" },
  imbued: { icon: "zeus-sword" },
  poisoned: { icon: "poison-bottle" },
  confined: { icon: "manacles" },
} as const satisfies Record<string, Marker>;

export type MarkerId = keyof typeof MARKERS;
