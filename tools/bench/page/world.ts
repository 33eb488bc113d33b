import { carried, importActor, packedActor, PLAYED, startFight } from "./documents";
import { host, must, type Actor, type Data, type Doc, type Fight } from "./host";

export interface Size {
  /** On each of the four actors that act. */
  items: number;
  actors: number;
  /** In each game. */
  party: number;
  combatants: number;
  cards: number;
  /** Without any, there is no scene. */
  tokens?: number;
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
const UNKNOWN_SKILL = "dodge";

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

/** Copies of real cards. None has a row, since a copy of a row would be waiting for the GM. */
async function fillLog(count: number): Promise<void> {
  // High faces fail a toad's tests, so no skill is ticked. The first swing draws the sword.
  host.CONFIG.Dice.randomUniform = () => 0.1;
  await carried(lead("dog"), "great-sword").use({ targets: [] });
  await lead("toad").rollTest("frighten");
  await lead("dog").rollTest("str");
  await carried(lead("toad"), "doppelhander").use({ targets: [] });
  await carried(lead("dog"), "great-sword").use({ targets: [] });
  const cards = host.game.messages.contents.slice(1).map((card) => card.toObject());
  // Drawing them now would take long, and joining draws the newest.
  const { postOne } = host.ui.chat;
  host.ui.chat.postOne = () => Promise.resolve();
  await host.ChatMessage.createDocuments(repeated(cards, count - cards.length - 1).map(copy));
  host.ui.chat.postOne = postOne;
}

export function viewedFight(): Fight {
  return must(host.game.combat, "a fight");
}

/** Half characters and half opponents. The lead characters stay out, since some actions are barred in a fight. */
async function newFight(game: Game, size = viewedFight().combatants.contents.length): Promise<Fight> {
  await host.game.combat?.delete();
  const [characters, opponents] = SIDES[game];
  const half = Math.floor(size / 2);
  return startFight([...actors(characters).slice(1, half + 1), ...actors(opponents).slice(0, half)]);
}

export async function fightOf(game: Game): Promise<void> {
  if (!viewedFight().combatants.contents.some(({ actor }) => actor.type === SIDES[game][0])) await newFight(game);
}

/** The lead actors have linked tokens, and the rest are unlinked opponents. */
async function createScene(count: number): Promise<void> {
  const parent = must((await host.Scene.createDocuments([{ name: "Field", active: true }]))[0], "a scene");
  const leads = ACTOR_TYPES.map(lead);
  const foes = repeated([...actors("npc").slice(1, 3), ...actors("monster").slice(1, 3)], count - leads.length);
  const tokens = [...leads, ...foes].map(async (actor, index) => {
    const place = { x: (index % 20) * 100, y: Math.floor(index / 20) * 100, actorLink: leads.includes(actor) };
    return (await actor.getTokenDocument(place, { parent })).toObject();
  });
  await parent.createEmbeddedDocuments("Token", await Promise.all(tokens));
}

export function target(actor: Actor): void {
  const token = host.canvas.scene?.tokens.contents.find((each) => each.actor === actor);
  host.canvas.tokens.setTargets([must(token, "a token").id]);
}

export async function populate(size: Size): Promise<void> {
  for (const type of ACTOR_TYPES) await createLead(type, size.items);
  for (const type of ACTOR_TYPES) await createCrowd(type, size);
  if (size.tokens) await createScene(size.tokens);
  if (size.combatants) await newFight("dogs", size.combatants);
  if (size.cards) await fillLog(size.cards);
}
