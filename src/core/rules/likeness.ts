import { picture, PORTRAITS, words } from "./tokens";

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

/** Every picture that a new actor can get, for the build to ship. */
export const PICTURES = [...PORTRAITS.toad, ...PORTRAITS.dog, ...LIKENESSES.map(({ img }) => img)];

/** A picture that fits a name. The last noun before any "of" comes first: a Giant Rat of the Wolf King is a rat. */
export function likenessOf(name: string): string | undefined {
  const phrases = name.toLowerCase().split(/\bof\b/);
  return phrases
    .flatMap((phrase) => phrase.split(/\P{L}+/u).reverse())
    .map((word) => LIKENESSES.find(({ nouns }) => nouns.some((noun) => [noun, `${noun}s`, `${noun}es`].includes(word))))
    .find(Boolean)?.img;
}
