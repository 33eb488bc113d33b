import { packUuid } from "../../../src/core/foundry/ids";
import { userId } from "../../preview/shared/users";
import { host, must, type Actor, type Data, type Fight, type Item } from "./host";

export const PLAYED = { ownership: { [userId("player1")]: 3 } };

export async function packedActor(pack: string, slug: string, changes: Data = {}): Promise<Data> {
  const entry = must(await host.fromUuid(packUuid(pack, "Actor", slug)), slug);
  return host.foundry.utils.mergeObject(host.game.actors.fromCompendium(entry, { clearFolder: true }), changes);
}

export async function importActor(pack: string, slug: string, changes?: Data): Promise<Actor> {
  const [actor] = await host.Actor.createDocuments([await packedActor(pack, slug, changes)]);
  return must(actor, slug);
}

export function carried(actor: Actor, slug: string): Item {
  const item = actor.items.contents.find(({ system }) => system.slug === slug);
  return must(item, slug);
}

export async function startFight(actors: Actor[]): Promise<Fight> {
  const fight = must((await host.Combat.createDocuments([{ active: true }]))[0], "a fight");
  const fighters = actors.map(({ id }) => ({ actorId: id }));
  await fight.createEmbeddedDocuments("Combatant", fighters);
  await fight.startCombat();
  await host.preview.idle();
  return fight;
}
