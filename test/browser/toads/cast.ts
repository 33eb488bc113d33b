import { createActor, lastCard, queueDice, read } from "../support";

/** Ways to set a scene and to act in it, shared by the Gully Toads specs. */

const woundMap = (wounds) =>
  Object.fromEntries(wounds.map((wound, index) => [`w${index}`, wound.value ? wound : { value: wound }]));

export function toad(gm, { skills = {}, wounds = [], gear = [], system = {}, ...actor } = {}) {
  const values = Object.entries(skills).map(([key, skill]) => [key, skill.value ? skill : { value: skill }]);
  return createActor(gm, {
    type: "toad",
    name: "Gerund",
    owner: "player1",
    system: { skills: Object.fromEntries(values), wounds: woundMap(wounds), ...system },
    items: gear.map((slug) => ({ from: `toads-gear/${slug}`, system: { equipped: true } })),
    ...actor,
  });
}

export function monster(gm, name, { wounds = [], ...system } = {}, items = []) {
  return createActor(gm, { type: "monster", name, system: { ...system, wounds: woundMap(wounds) }, items });
}

export const button = (within, name) => within.getByRole("button", { name });

/** Clicks a button with these faces up next, and waits for all that follows. */
export async function press(table, within, name, faces = []) {
  await queueDice(within.page(), faces);
  await button(within, name).first().click();
  await table.idle();
}

export const undo = (table, gm) => press(table, lastCard(gm), /^\W*Undo$/);

export async function woundsOf(page, uuid) {
  return (await read(page, uuid, "system.woundList")).map(({ value }) => value).sort((a, b) => a - b);
}
