import { cpSync, readFileSync } from "node:fs";
import typescript from "typescript";
import { write } from "../../../tools/files";
import { createActor, expect, lastCard, notifications, openSheet, queueDice, read, test, workerPath } from "../support";

const EXAMPLE = "docs/example-module";
const built = workerPath("marsh-magic");

// The package tests check its types against the packed declarations.
test.beforeAll(() => {
  for (const name of ["module.json", "lang"]) cpSync(`${EXAMPLE}/${name}`, `${built}/${name}`, { recursive: true });
  const source = readFileSync(`${EXAMPLE}/src/main.ts`, "utf8");
  write(`${built}/dist/main.js`, typescript.transpile(source, { target: typescript.ScriptTarget.ES2023 }));
});

async function seat(table, { tags = [], behaviour = "" } = {} as any) {
  const gm = await table.join("gm");
  const spear = { name: "Spear", type: "gear", system: { category: "weapon", equipped: true, tags } };
  const skill = { name: "Leech", type: "skill", system: { behaviour, amount: "d6" } };
  const toad = await createActor(gm, {
    type: "toad",
    owner: "player1",
    system: { skills: { hurt: { value: 3 } } },
    items: [spear],
  });
  const dog = await createActor(gm, {
    type: "dog",
    name: "Rex",
    owner: "player1",
    system: { level: 1, hp: { value: 2, max: 8 } },
    items: [skill],
  });
  const monster = await createActor(gm, { type: "monster", system: { threshold: 0 } });
  const npc = await createActor(gm, { type: "npc", system: { hp: { value: 3, max: 3 } } });
  const player = await table.join("player1");
  const [gear, power] = await player.evaluate(
    (owners) => owners.map((uuid) => fromUuidSync(uuid).items.contents[0].uuid),
    [toad, dog],
  );
  const use = async (item, target, faces) => {
    await queueDice(player, faces);
    await player.evaluate(
      async ([item, target]) => void (await fromUuidSync(item).use({ targets: [fromUuidSync(target)] })),
      [item, target],
    );
  };
  const wounds = async () => Object.values<any>(await read(gm, monster, "system.wounds")).map(({ value }) => value);
  const hp = () => Promise.all([dog, npc].map((uuid) => read(gm, uuid, "system.hp.value")));
  return { gm, player, toad, monster, npc, gear, power, use, wounds, hp };
}

test.describe("with the example module", () => {
  test.use({ modules: [built] });

  test("its tag, behaviour and hook all play", async ({ table }) => {
    const { gm, player, toad, monster, npc, gear, power, use, wounds, hp } = await seat(table);
    await (await openSheet(player, gear)).getByRole("button", { name: "Barbed" }).click();
    await table.idle();
    await use(gear, monster, [2, 5, 6]);
    expect(await wounds()).toEqual([6]);

    await (await openSheet(player, power)).locator('[name="system.behaviour"]').selectOption({ label: "Leeches HP" });
    await table.idle();
    await use(power, npc, [5]);
    await expect(lastCard(player)).toContainText("Loses 3 HP to Rex");
    expect(await hp()).toEqual([5, 0]);
    await gm.evaluate(() => game.messages.contents.at(-1).undo());
    expect(await hp()).toEqual([2, 3]);

    const rest = (days) =>
      player.evaluate(
        async ([uuid, days]) => !!(await game.system.api.actions.rest({ actor: fromUuidSync(uuid), days })),
        [toad, days],
      );
    expect([await rest(8), await rest(7)]).toEqual([false, true]);
    expect(await notifications(player)).toEqual(["Nobody can rest for more than 7 days in the marsh."]);
  });
});

test("with the module off, its tag and behaviour stay stored, show as unknown and do nothing", async ({ table }) => {
  const stored = { tags: ["marsh-magic.barbed"], behaviour: "marsh-magic.leech" };
  const { gm, player, monster, npc, gear, power, use, wounds, hp } = await seat(table, stored);
  await use(gear, monster, [2, 5, 6]);
  await use(power, npc, []);
  expect([await wounds(), await hp()]).toEqual([[2], [2, 3]]);

  const gearSheet = await openSheet(player, gear);
  await expect(gearSheet).toContainText("No active module knows this tag");
  await gearSheet.getByRole("button", { name: "Ranged" }).click();
  await expect(await openSheet(player, power)).toContainText(/unknown/i);
  await table.idle();
  expect(await read(gm, gear, "system.tags")).toEqual(["marsh-magic.barbed", "ranged"]);
  expect(await read(gm, power, "system.behaviour")).toBe(stored.behaviour);
});
