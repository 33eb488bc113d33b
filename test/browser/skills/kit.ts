import type { Page } from "@playwright/test";
import { createActor, queueDice } from "../support";

const STURDY = { value: 20, max: 30 };

export function createDog(gm: Page, name: string, level: number, items: any[] = [], more: any = {}) {
  const entries = items.map((item) => (typeof item === "string" && !item.includes("/") ? `dogs-skills/${item}` : item));
  return createActor(gm, { type: "dog", name, items: entries, ...more, system: { level, hp: STURDY, ...more.system } });
}

export function createNpc(gm: Page, name: string, level: number, system = {}) {
  return createActor(gm, { type: "npc", name, system: { level, hp: STURDY, ...system } });
}

/** Uses an owned item through the public call, and gives the card's id, or null if it was refused. */
export async function use(page: Page, owner: string, slug: string, { targets = [], dice = [], ...options }: any = {}) {
  await queueDice(page, dice);
  return page.evaluate(
    async ({ owner, slug, targets, options }) => {
      await preview.idle();
      const item = fromUuidSync(owner).items.find(({ system }) => system.slug === slug);
      const card = await item.use({ ...options, targets: targets.map((uuid) => fromUuidSync(uuid)) });
      await preview.idle();
      return card?.id ?? null;
    },
    { owner, slug, targets, options },
  );
}

export async function rollTest(page: Page, owner: string, attribute: string, dice: number[]) {
  await queueDice(page, dice);
  return page.evaluate(
    async ([owner, attribute]) => (await fromUuidSync(owner).rollTest(attribute)).id,
    [owner, attribute],
  );
}

export function cardOn(page: Page, id: string) {
  return page.locator(`#chat [data-message-id="${id}"]`);
}

export function press(page: Page, id: string, verb: "apply" | "undo") {
  return page.evaluate(async ([id, verb]) => void (await game.messages.get(id)[verb]()), [id, verb]);
}

/** All that a skill can change about a creature. A timed marker reads like `blessed 5`. */
export function stateOf(page: Page, uuid: string) {
  return page.evaluate(async (uuid) => {
    await preview.idle();
    const { system, effects, items } = fromUuidSync(uuid);
    const marker = ({ statuses, name, flags }) =>
      `${[...statuses][0] ?? name} ${flags["dogs-and-toads"]?.turns ?? ""}`.trim();
    return {
      hp: system.hp.value,
      ac: system.ac.value,
      markers: effects.map(marker).sort(),
      possessions: items.filter(({ type }) => type === "possession").map(({ name }) => name),
      spent: Object.fromEntries(
        items.filter((item) => item.system.uses?.spent).map((item) => [item.system.slug, item.system.uses.spent]),
      ),
    };
  }, uuid);
}

export function toggleMarker(page: Page, uuid: string, id: string) {
  return page.evaluate(async ([uuid, id]) => void (await fromUuidSync(uuid).toggleStatusEffect(id)), [uuid, id]);
}
