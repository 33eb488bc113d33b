import { createActor } from "../support";

/** Ways to set a scene and to act in it, shared by the Guild Dogs specs. */

function systemOf({ scores = {}, hp = 8, ...system }) {
  const attributes = Object.fromEntries(Object.entries(scores).map(([key, value]) => [key, { value }]));
  return { attributes, hp: typeof hp === "number" ? { value: hp, max: hp } : hp, ...system };
}

export function dog(gm, { name = "Mange", owner = "player1", equipped = [], items = [], ...system } = {}) {
  const worn = equipped.map((slug) => ({ from: `dogs-equipment/${slug}`, system: { equipped: true } }));
  return createActor(gm, { type: "dog", name, owner, system: systemOf(system), items: [...worn, ...items] });
}

export function npc(gm, name, { ac = 10, items = [], ...system } = {}) {
  return createActor(gm, { type: "npc", name, system: { ...systemOf(system), ac: { value: ac } }, items });
}

export async function type(table, field, value) {
  await field.fill(String(value));
  await field.press("Tab");
  await table.idle();
}

export function itemOf(page, actor, name) {
  return page.evaluate(([actor, name]) => fromUuidSync(actor).items.getName(name).uuid, [actor, name]);
}
