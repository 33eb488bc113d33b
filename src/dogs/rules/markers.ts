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
  /** The skill or spell that it came from. Another effect from the same one replaces it. */
  source?: string;
  /** The card that made it. */
  card?: string;
  /** Set if it began in its bearer's own turn, which does not count against it. */
  began?: { fight: string | null; turn: number };
}

export interface Marker {
  img: string;
  /** What the marker does when it is switched on by hand, from a token. */
  terms?: EffectTerms;
}

export const MARKERS = {
  blessed: {
    img: "systems/dogs-and-toads/icons/angel-outfit.svg",
    terms: { dice: { toHit: "1d6", damage: "1d6", test: "1d6" } },
  },
  cursed: {
    img: "systems/dogs-and-toads/icons/cursed-star.svg",
    terms: { dice: { toHit: "-1d6", damage: "-1d6", test: "-1d6" } },
  },
  berserk: {
    img: "systems/dogs-and-toads/icons/enrage.svg",
    terms: { dice: { toHit: "1d6", damage: "1d6" }, closingDamage: "2d6" },
  },
  stunned: { img: "systems/dogs-and-toads/icons/coma.svg" },
  terrified: { img: "systems/dogs-and-toads/icons/terror.svg" },
  oblivious: { img: "systems/dogs-and-toads/icons/blindfold.svg" },
  banished: { img: "systems/dogs-and-toads/icons/magic-portal.svg" },
  choking: { img: "systems/dogs-and-toads/icons/gas-mask.svg" },
  swayed: { img: "systems/dogs-and-toads/icons/drama-masks.svg" },
  charmed: { img: "systems/dogs-and-toads/icons/charm.svg" },
  astral: { img: "systems/dogs-and-toads/icons/ghost.svg" },
  feigning: { img: "systems/dogs-and-toads/icons/dead-head.svg" },
  entertaining: { img: "systems/dogs-and-toads/icons/juggler.svg" },
  unseen: { img: "systems/dogs-and-toads/icons/hooded-figure.svg" },
  imbued: { img: "systems/dogs-and-toads/icons/zeus-sword.svg" },
  poisoned: { img: "systems/dogs-and-toads/icons/poison-bottle.svg" },
  confined: { img: "systems/dogs-and-toads/icons/manacles.svg" },
} as const satisfies Record<string, Marker>;
