import { createActor, lastCard, queueDice, read } from "../support";

/** A player's dog with a sword, and an NPC that only the GM owns. */
export async function dogAndGuard(gm, guard = {}) {
  const dog = await createActor(gm, {
    type: "dog",
    name: "Brindle",
    owner: "player1",
    items: [{ from: "dogs-equipment/sword", system: { equipped: true } }],
  });
  return { dog, guard: await npc(gm, "Guard", guard) };
}

export function npc(gm, name, data = {}) {
  return createActor(gm, { type: "npc", name, system: { level: 0, hp: { value: 8, max: 8 } }, ...data });
}

/** A player's toad with Hurt 4 and a weapon, and a monster with no threshold. */
export async function toadAndGhoul(gm, weapon = "musket") {
  const toad = await createActor(gm, {
    type: "toad",
    name: "Mirren",
    owner: "player1",
    system: { skills: { hurt: { value: 4 } } },
    items: [{ from: `toads-gear/${weapon}`, system: { equipped: true } }],
  });
  return { toad, ghoul: await createActor(gm, { type: "monster", name: "Ghoul", system: { hd: 2, threshold: 0 } }) };
}

/** Uses an actor's first item, or one by slug, with these faces. Gives the card's id. */
export async function use(page, uuid, faces, targets?, slug?) {
  await queueDice(page, faces);
  return page.evaluate(
    async ({ uuid, targets, slug }) => {
      await preview.idle();
      const item = fromUuidSync(uuid).items.find((each) => !slug || each.system.slug === slug);
      return (await item.use({ targets: targets?.map((each) => fromUuidSync(each)) }))?.id;
    },
    { uuid, targets, slug },
  );
}

export function call(page, id, verb) {
  return page.evaluate(({ id, verb }) => game.messages.get(id)[verb](), { id, verb });
}

export function button(page, name) {
  return lastCard(page).getByRole("button", { name, exact: true });
}

export function hp(page, uuid) {
  return read(page, uuid, "system.hp.value");
}

export async function wounds(page, uuid) {
  return Object.values(await read(page, uuid, "system.wounds")).map(({ value }) => value);
}

export async function setApproval(gm, on) {
  await gm.evaluate((on) => game.settings.set("dogs-and-toads", "gmApproves", on), on);
}

export async function remove(gm, uuid) {
  await gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).delete()), uuid);
}
