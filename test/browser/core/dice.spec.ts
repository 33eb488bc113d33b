import { createActor, enterDice, expect, lastCard, queueDice, read, test } from "../support";
import { dogAndGuard, hp, use } from "./arena";

test("hand-entered dice decide a dog's test and attack, and nothing happens before they are in", async ({ table }) => {
  const gm = await table.join("gm");
  const { guard } = await dogAndGuard(gm);
  const system = { attributes: { dex: { value: 12 } } };
  const dog = await createActor(gm, {
    type: "dog",
    system,
    items: [{ from: "dogs-equipment/sword", system: { equipped: true } }],
  });
  await gm.evaluate("preview.enterDiceByHand()");

  await gm.evaluate((uuid) => void fromUuidSync(uuid).rollTest("dex"), dog);
  await enterDice(gm, [12]);
  await expect(lastCard(gm).locator(".dt-verdict")).toHaveText("Failure");

  const ac = await read(gm, guard, "system.ac.value");
  const attack = use(gm, dog, [], [guard]);
  await enterDice(gm, [ac]);
  await expect(gm.locator(".roll-resolver")).toContainText("d6");
  expect(await gm.evaluate((uuid) => [game.messages.size, fromUuidSync(uuid).system.hp.value], guard)).toEqual([1, 8]);
  await enterDice(gm, [5]);
  await attack;
  expect(await hp(gm, guard)).toBe(3);
});

test("Luck during another client's animation throws only a new d20, and everyone sees the same totals", async ({
  table,
}) => {
  const [gm, player, slow] = [await table.join("gm"), await table.join("player1"), await table.join("player2")];
  const { guard } = await dogAndGuard(gm);
  const items = [{ from: "dogs-equipment/spear", system: { equipped: true } }, "dogs-skills/luck"];
  const dog = await createActor(gm, { type: "dog", owner: "player1", system: { level: 1 }, items });
  await slow.evaluate(() => {
    globalThis.thrown = [];
    game.dice3d = { waitFor3DAnimationByMessageID: () => new Promise(() => undefined) };
    const faces = ({ rolls }) => rolls.flatMap(({ dice }) => dice.map(({ faces }) => faces));
    Hooks.on("createChatMessage", (message) => thrown.push(faces(message)));
    Hooks.on("updateChatMessage", (message, changed) => changed.rolls && thrown.push(faces(message)));
  });
  await use(player, dog, [2, 4], [guard], "spear");
  await queueDice(player, [18]);
  await lastCard(player).getByRole("button", { name: /Luck/ }).click();
  await expect.poll(() => hp(slow, guard)).toBe(4);
  await table.idle();
  expect(await slow.evaluate("thrown")).toEqual([[20, 6], [20]]);
  for (const page of [gm, player, slow])
    await expect(page.locator("#chat .dt-roll-total")).toHaveText(["3", "4", "19"]);
});
