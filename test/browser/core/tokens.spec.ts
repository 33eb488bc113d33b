import { createActor, expect, placeToken, queueDice, read, test, update } from "../support";
import { dogAndGuard, hp, toadAndGhoul, use, wounds } from "./arena";

test("unlinked tokens of one monster keep their own dice and wounds @generations", async ({ table }) => {
  const gm = await table.join("gm");
  const { toad, ghoul } = await toadAndGhoul(gm);
  const [a, b] = [await placeToken(gm, ghoul), await placeToken(gm, ghoul, { x: 900 })];
  await update(gm, a, { "system.hd": 4 });
  await use(gm, toad, [4, 5, 6], [a]);
  const rolled = async (uuid, faces) => {
    await queueDice(gm, faces);
    return gm.evaluate(async (uuid) => {
      const [roll] = (await fromUuidSync(uuid).rollTest("hurt")).rolls;
      return [roll.dice[0].results.length, roll.total];
    }, uuid);
  };
  expect(await rolled(a, [4, 5])).toEqual([2, 4]);
  expect(await rolled(b, [2, 3, 4])).toEqual([3, 2]);
  expect([await wounds(gm, ghoul), await read(gm, ghoul, "system.hd")]).toEqual([[], 2]);
});

test("characters' tokens are linked and friendly, opponents' are not, and a copy keeps its own", async ({ table }) => {
  const gm = await table.join("gm");
  for (const [type, linked] of Object.entries({ toad: true, dog: true, monster: false, npc: false })) {
    const uuid = await createActor(gm, { type });
    const token = await read(gm, uuid, "prototypeToken");
    expect([token.actorLink, token.disposition]).toEqual([linked, linked ? 1 : -1]);
    expect(await read(gm, uuid, `system.${token.bar1.attribute}`)).toMatchObject({
      value: expect.any(Number),
      max: expect.any(Number),
    });

    await update(gm, uuid, { "prototypeToken.actorLink": !linked });
    const copy = await gm.evaluate(async (uuid) => (await Actor.create(fromUuidSync(uuid).toObject())).uuid, uuid);
    expect(await read(gm, copy, "prototypeToken.actorLink")).toBe(!linked);
  }
});

test("HP passes zero from the token bar and from a card, and defeat follows it", async ({ table }) => {
  const gm = await table.join("gm");
  const { dog, guard } = await dogAndGuard(gm, { system: { hp: { value: 1, max: 8 } } });
  await use(gm, dog, [15, 3], [guard]);
  expect([await hp(gm, guard), await read(gm, guard, "statuses")]).toEqual([-2, ["dead"]]);
  await update(gm, guard, { "system.hp.value": 1 });
  await expect.poll(() => read(gm, guard, "statuses")).toEqual([]);

  await update(gm, dog, { "system.hp.value": 1 });
  await gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).modifyTokenAttribute("hp", -3, true, true)), dog);
  expect(await hp(gm, dog)).toBe(-2);
  await expect.poll(() => read(gm, dog, "statuses")).toEqual(["unconscious"]);
});
