import { carried, importActor, packedActor, PLAYED, startFight } from "./documents";
import { host, must, rewindDice, type Actor, type Data, type Doc, type Fight } from "./host";

export interface Size {
  /** On each of the four actors that act. */
  items: number;
  actors: number;
  /** In each game. */
  party: number;
  combatants: number;
  cards: number;
}

const RECIPES = {
  toad: { pack: "toads-actors", slug: "bryony-slake", kit: ["toads-gear"], played: true },
  monster: { pack: "toads-actors", slug: "crater-hound", kit: ["toads-gear"], played: false },
  dog: { pack: "dogs-actors", slug: "vesna-quince", kit: ["dogs-equipment", "dogs-skills"], played: true },
  npc: { pack: "dogs-actors", slug: "guild-bravo", kit: ["dogs-equipment", "dogs-skills"], played: false },
};

export const ACTOR_TYPES = ["toad", "monster", "dog", "npc"] as const;
export type ActorType = (typeof ACTOR_TYPES)[number];

export const SHEET_TYPES = [...ACTOR_TYPES, "gear", "weapon", "armour", "skill", "spellItem", "possession"];

const SIDES = { toads: ["toad", "monster"], dogs: ["dog", "npc"] } as const;
export type Game = keyof typeof SIDES;

/** One of each kind that a sheet lists, and all that the cases use. */
const DOG_KIT = ["great-sword", "shield", "rope", "ring-of-magic-dart", "heal", "poison"];

/** Nobody has this skill, so there is always one to learn. */
export const UNKNOWN_SKILL = "dodge";

export function actors(type: ActorType): Actor[] {
  return host.game.actors.contents.filter((actor) => actor.type === type);
}

/** The one actor of this type who carries the full number of items. */
export function lead(type: ActorType): Actor {
  return must(actors(type)[0], type);
}

/** A lead actor, or something that one carries. */
export function documentOf(type: string): Doc {
  const leads = ACTOR_TYPES.map(lead);
  const all = [...leads, ...leads.flatMap(({ items }) => items.contents)];
  return must(
    all.find((each) => each.type === type),
    type,
  );
}

/** The first fighter on the characters' side, who is played. */
export function fighter(game: Game): Actor {
  return must(actors(SIDES[game][0])[1], "a fighter");
}

function repeated<Entry>(entries: Entry[], length: number): Entry[] {
  return Array.from({ length }, (_, index) => must(entries[index % entries.length], "an entry"));
}

function copy({ _id, ...data }: Data): Data {
  return structuredClone(data);
}

async function createLead(type: ActorType, count: number): Promise<void> {
  const { pack, slug, kit, played } = RECIPES[type];
  const actor = await importActor(pack, slug, played ? PLAYED : {});
  const packs = await Promise.all(kit.map((name) => host.game.packs.get(`dogs-and-toads.${name}`).getDocuments()));
  const all = packs
    .flat()
    .filter(({ system }) => system.slug !== UNKNOWN_SKILL)
    .sort((a, b) => a.id.localeCompare(b.id));
  const wanted = [...all.filter(({ system }) => DOG_KIT.includes(system.slug)), ...all];
  const items = repeated(wanted, count - actor.items.contents.length).map((item) => copy(item.toObject()));
  await actor.createEmbeddedDocuments("Item", items);
}

async function createCrowd(type: ActorType, { actors, party }: Size): Promise<void> {
  const { pack, slug, played } = RECIPES[type];
  const source = await packedActor(pack, slug);
  const crowd = Array.from({ length: actors / ACTOR_TYPES.length - 1 }, (_, index) => ({
    ...copy(source),
    name: `${type} ${index}`,
    ...(played && index < party - 1 && PLAYED),
  }));
  await host.Actor.createDocuments(crowd);
}

/** Copies of real cards, which draw and follow their actors as the originals do. */
async function fillLog(count: number): Promise<void> {
  rewindDice();
  await lead("toad").rollTest("frighten");
  await lead("dog").rollTest("str");
  await carried(lead("toad"), "doppelhander").use({ targets: [] });
  await carried(lead("dog"), "great-sword").use({ targets: [] });
  const cards = host.game.messages.contents.map((card) => card.toObject());
  // Drawing them now would take long, and joining draws the newest.
  const { postOne } = host.ui.chat;
  host.ui.chat.postOne = () => Promise.resolve();
  await host.ChatMessage.createDocuments(repeated(cards, count - cards.length).map(copy));
  host.ui.chat.postOne = postOne;
}

export function clearLog(keeping = 0): Promise<unknown> {
  return host.ChatMessage.deleteDocuments(host.game.messages.contents.slice(keeping).map(({ id }) => id));
}

export function viewedFight(): Fight {
  return must(host.game.combat, "a fight");
}

/** Half characters and half opponents. The lead characters stay out, since some actions are barred in a fight. */
export async function newFight(game: Game, size = viewedFight().combatants.contents.length): Promise<Fight> {
  await host.game.combat?.delete();
  const [characters, opponents] = SIDES[game];
  const half = Math.floor(size / 2);
  return startFight([...actors(characters).slice(1, half + 1), ...actors(opponents).slice(0, half)]);
}

export async function fightOf(game: Game): Promise<Fight> {
  const fight = viewedFight();
  return fight.combatants.contents.some(({ actor }) => actor === fighter(game)) ? fight : newFight(game);
}

export async function populate(size: Size): Promise<void> {
  for (const type of ACTOR_TYPES) await createLead(type, size.items);
  for (const type of ACTOR_TYPES) await createCrowd(type, size);
  if (size.combatants) await newFight("dogs", size.combatants);
  if (size.cards) await fillLog(size.cards);
}
