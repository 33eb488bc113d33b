import type { Page } from "@playwright/test";
import { idOf } from "../../../src/core/foundry/ids";
import { userId, type Seat } from "../../../tools/preview/shared/users";

/** The UUID of a pack entry, from "pack/slug". */
export function packUuid(entry: string, kind = /-actors\//.test(entry) ? "Actor" : "Item"): string {
  const [pack = "", slug = ""] = entry.split("/");
  return `Compendium.dogs-and-toads.${pack}.${kind}.${idOf(pack, slug)}`;
}

/** Document data, laid over the pack entry named by `from` if there is one. */
type Recipe = { from?: string } & Record<string, unknown>;

function resolve(recipe: string | Recipe) {
  const { from, ...changes } = typeof recipe === "string" ? { from: recipe } : recipe;
  return { from, uuid: from && packUuid(from), changes };
}

/** Creates an actor from a GM's page, and gives its UUID. */
export function createActor(
  gm: Page,
  { owner, items = [], ...actor }: Recipe & { owner?: Seat; items?: (string | Recipe)[] },
): Promise<string> {
  const defaults = { ...(!actor.from && { name: "Tester" }), ...(owner && { ownership: { [userId(owner)]: 3 } }) };
  return gm.evaluate(
    async ({ actor, items }) => {
      const build = async ({ from, uuid, changes }) => {
        if (!uuid) return changes;
        const entry = await fromUuid(uuid);
        if (!entry) throw new Error(`There is no pack entry ${from}.`);
        return foundry.utils.mergeObject(game.items.fromCompendium(entry, { clearFolder: true }), changes);
      };
      const created = await Actor.create(await build(actor));
      if (!created) throw new Error("The actor was not created.");
      await created.createEmbeddedDocuments("Item", await Promise.all(items.map(build)));
      return created.uuid;
    },
    { actor: resolve({ ...defaults, ...actor }), items: items.map(resolve) },
  );
}

/** A prepared value of a document, as one client sees it. Sets come back as arrays. */
export function read(page: Page, uuid: string, path: string) {
  return page.evaluate(
    async ({ uuid, path }) => {
      await preview.idle();
      const value = foundry.utils.getProperty(await fromUuid(uuid), path);
      return value && JSON.parse(JSON.stringify(value, (_, each) => (each instanceof Set ? [...each] : each)));
    },
    { uuid, path },
  );
}

export async function update(page: Page, uuid: string, changes: Record<string, unknown>): Promise<void> {
  await page.evaluate(async ({ uuid, changes }) => void (await (await fromUuid(uuid)).update(changes)), {
    uuid,
    changes,
  });
}

/** Puts an actor's token on the active scene, making one if need be. Gives the UUID of the token's own actor. */
export function placeToken(gm: Page, actorUuid: string, data: Record<string, unknown> = {}): Promise<string> {
  return gm.evaluate(
    async ({ actorUuid, data }) => {
      const scene = game.scenes.active ?? (await Scene.create({ name: "Scene", active: true }));
      const prototype = await fromUuidSync(actorUuid).getTokenDocument(data);
      const [token] = await scene.createEmbeddedDocuments("Token", [prototype.toObject()]);
      return token.actor.uuid;
    },
    { actorUuid, data },
  );
}

/** Makes these actors' tokens the user's only targets. */
export async function target(page: Page, actorUuids: string[]): Promise<void> {
  await page.evaluate(async (uuids) => {
    await preview.idle();
    for (const token of game.user.targets) token.setTarget(false);
    for (const uuid of uuids) fromUuidSync(uuid).getActiveTokens()[0].setTarget(true, { releaseOthers: false });
  }, actorUuids);
}

/** Selects an actor's token, and no other. */
export async function control(page: Page, actorUuid: string): Promise<void> {
  await page.evaluate(async (uuid) => {
    await preview.idle();
    fromUuidSync(uuid).getActiveTokens()[0].control();
  }, actorUuid);
}
