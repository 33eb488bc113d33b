import { createActor, read } from "../support";

/** Ways to set a scene, shared by the Gully Toads specs. */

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

export async function woundsOf(page, uuid) {
  return (await read(page, uuid, "system.woundList")).map(({ value }) => value).sort((a, b) => a - b);
}
