import { carried, importActor, packedActor, PLAYED, startFight } from "./documents";
import { host, must, rewindDice, type Actor, type Data } from "./host";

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

export type ActorType = keyof typeof RECIPES;
export const ACTOR_TYPES = Object.keys(RECIPES) as ActorType[];

/** One of each kind that a sheet lists, and all that the cases use. */
const DOG_KIT = ["great-sword", "shield", "rope", "ring-of-magic-dart", "heal"];

export function actors(type: ActorType): Actor[] {
  return host.game.actors.contents.filter((actor) => actor.type === type);
}

/** The one actor of this type who carries the full number of items. */
export function lead(type: ActorType): Actor {
  return must(actors(type)[0], type);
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
  const all = packs.flat().sort((a, b) => a.id.localeCompare(b.id));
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

/** Half characters and half opponents. The lead characters stay out, since some actions are barred in a fight. */
export function fighters(sides: ActorType[], count: number): Actor[] {
  return sides.flatMap((type) =>
    actors(type)
      .slice(RECIPES[type].played ? 1 : 0)
      .slice(0, count / sides.length),
  );
}

export async function populate(size: Size): Promise<void> {
  for (const type of ACTOR_TYPES) await createLead(type, size.items);
  for (const type of ACTOR_TYPES) await createCrowd(type, size);
  if (size.combatants) await startFight(fighters(["dog", "npc"], size.combatants));
  if (size.cards) await fillLog(size.cards);
}
