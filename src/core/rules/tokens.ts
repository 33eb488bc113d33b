import { pickFrom, type Die } from "./chance";

const ICONS = "systems/dogs-and-toads/icons/";
const TOKENS = "systems/dogs-and-toads/tokens/";

export const words = (text: string): string[] => text.trim().split(/\s+/);
export const picture = (name: string): string => `${ICONS}${name}.svg`;

/** The portraits for each type of character. Neighbours in a list get tokens of unlike colours. */
export const PORTRAITS = {
  toad: words(`swordwoman hooded-figure nun-face miner farmer archer barbarian dwarf-face wizard-face hiking
    lucky-fisherman cook viking-head bowman swordman woman-elf-face old-king light-helm hood strong-man
    person-in-blizzard caveman robin-hood-hat frog`).map(picture),
  dog: words(`visored-helm hooded-assassin beard witch-face bandit pirate-captain spy cleopatra barbute jester-hat
    ninja-head warlock-hood caesar carnival-mask dwarf-helmet executioner-hood turban doctor-face horned-helm
    domino-mask frog-mouth-helm duality-mask elf-helmet robber-mask`).map(picture),
};

/** One of the portraits that are least in use, so none comes twice until all have come once. */
export function freshPortrait(portraits: readonly string[], inUse: readonly unknown[], die: Die): string {
  const uses = portraits.map((portrait) => inUse.filter((img) => img === portrait).length);
  const fewest = Math.min(...uses);
  return pickFrom(
    portraits.filter((_, index) => uses[index] === fewest),
    die,
  );
}

/** The round art for one of our icons. Any other picture is its own token. */
export function tokenArt(img: string, character: boolean): string {
  return img.startsWith(ICONS) ? img.replace(ICONS, `${TOKENS}${character ? "friend" : "foe"}/`) : img;
}

// Foundry's numbers for these. The pack builder has no Foundry to ask.
const [FRIENDLY, HOSTILE] = [1, -1] as const;
const [ON_HOVER, FOR_OWNER] = [30, 40] as const;

/** Feet. It is enough to grope along an unlit map, and too little to do without a lantern. */
const SIGHT_IN_THE_DARK = 10;

export interface DefaultToken {
  texture: { src: string };
  actorLink: boolean;
  appendNumber: boolean;
  disposition: typeof FRIENDLY | typeof HOSTILE;
  displayName: typeof ON_HOVER;
  displayBars: typeof FOR_OWNER;
  bar1: { attribute: string };
  lockRotation: boolean;
  sight: { enabled: boolean; range: number };
}

/** The prototype token of a character or an opponent whose picture is `img`. */
export function defaultToken({ character, bar }: { character: boolean; bar: string }, img: string): DefaultToken {
  return {
    texture: { src: tokenArt(img, character) },
    actorLink: character,
    appendNumber: !character,
    disposition: character ? FRIENDLY : HOSTILE,
    displayName: ON_HOVER,
    displayBars: FOR_OWNER,
    bar1: { attribute: bar },
    lockRotation: true,
    sight: { enabled: character, range: SIGHT_IN_THE_DARK },
  };
}
