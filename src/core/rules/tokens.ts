import { pickFrom, type Die } from "./chance";

const ICONS = "systems/dogs-and-toads/icons/";
const TOKENS = "systems/dogs-and-toads/tokens/";

const words = (text: string): string[] => text.trim().split(/\s+/);
const picture = (name: string): string => `${ICONS}${name}.svg`;

/** The portraits for each type of character. Neighbours in a list get tokens of unlike colours. */
export const PORTRAITS = {
  toad: words(`swordwoman hooded-figure nun-face miner farmer archer barbarian dwarf-face wizard-face hiking
    lucky-fisherman cook viking-head bowman swordman woman-elf-face old-king light-helm hood strong-man
    person-in-blizzard caveman robin-hood-hat frog`).map(picture),
  dog: words(`visored-helm hooded-assassin beard witch-face bandit pirate-captain spy cleopatra barbute jester-hat
    ninja-head warlock-hood caesar carnival-mask dwarf-helmet executioner-hood turban doctor-face horned-helm
    domino-mask frog-mouth-helm duality-mask elf-helmet robber-mask`).map(picture),
};

/** Each is an icon, then the words that call for it. A lone word is both. */
const LIKENESSES = words(`wolf-head:wolf,wolves,warg,werewolf hound:hound,dog,jackal rat:rat,mouse,mice bat
  bear-head:bear boar:boar,pig cat tiger-head:tiger,lion,panther horse-head:horse,mule minotaur:minotaur,bull
  raven:raven,crow,bird eagle-head:eagle,hawk owl snake:snake,serpent,viper lizardman:lizard,lizardman,kobold
  croc-jaws:crocodile toad-teeth:toad,frog eel shark-jaws:shark,fish crab giant-squid:squid,octopus
  masked-spider:spider scorpion ant scarab-beetle:beetle wasp-sting:wasp,bee,swarm butterfly:moth centipede snail
  leeching-worm:leech,worm,slug slime:slime,ooze,jelly mushroom-gills:fungus,fungi,mushroom tree-face:tree,plant
  dread-skull:skeleton shambling-zombie:zombie,ghoul,corpse ghost:ghost,spirit,wraith,spectre,shade mummy-head:mummy
  vampire-dracula:vampire crowned-skull:lich devil-mask:demon,devil imp dragon-head:dragon,wyrm,drake,wyvern
  goblin-head:goblin,hobgoblin orc-head:orc troll ogre giant harpy fairy gargoyle rock-golem:golem,statue,elemental
  pikeman:guard,guardsman,watchman,soldier,sergeant black-knight-helm:knight,captain bowman:archer,hunter
  bandit:bandit,thug,robber,brigand hooded-assassin:assassin,thief,thieves pirate-captain:pirate,sailor
  fencer:duellist,bravo cultist monk-face:monk,priest wizard-face:wizard,mage,sorcerer witch-face:witch,hag
  old-king:king,lord queen-crown:queen,lady top-hat:merchant,noble farmer:farmer,peasant,villager`).map((line) => {
  const [icon = "", nouns = icon] = line.split(":");
  return { img: picture(icon), nouns: nouns.split(",") };
});

/** Every picture that this module can choose, for the build to ship. */
export const PICTURES = [...PORTRAITS.toad, ...PORTRAITS.dog, ...LIKENESSES.map(({ img }) => img)];

/** One of the portraits that are least in use, so none comes twice until all have come once. */
export function freshPortrait(portraits: readonly string[], inUse: readonly unknown[], die: Die): string {
  const uses = portraits.map((portrait) => inUse.filter((img) => img === portrait).length);
  const fewest = Math.min(...uses);
  return pickFrom(
    portraits.filter((_, index) => uses[index] === fewest),
    die,
  );
}

/** A picture that fits a name. The last noun before any "of" comes first: a Giant Rat of the Wolf King is a rat. */
export function likenessOf(name: string): string | undefined {
  const phrases = name.toLowerCase().split(/\bof\b/);
  return phrases
    .flatMap((phrase) => phrase.split(/\P{L}+/u).reverse())
    .map((word) => LIKENESSES.find(({ nouns }) => nouns.some((noun) => [noun, `${noun}s`, `${noun}es`].includes(word))))
    .find(Boolean)?.img;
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
