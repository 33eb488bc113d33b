import { readFileSync } from "node:fs";
import { createActor, expect, test } from "../support";

test("every action can be cancelled by its hook, is announced when it runs, and names a wrong argument", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const wounds = { cut: { value: 1, persistent: true } };
  const uuids = {
    toad: await createActor(gm, { type: "toad", owner: "player1", system: { wounds } }),
    dog: await createActor(gm, {
      type: "dog",
      system: { level: 1, coins: 100 },
      items: [{ from: "dogs-equipment/crossbow", system: { loaded: false } }, "dogs-skills/heal"],
    }),
  };

  const outcome = await gm.evaluate(async (uuids) => {
    const { actions } = game.system.api;
    const [toad, dog] = [fromUuidSync(uuids.toad), fromUuidSync(uuids.dog)];
    const [departed, body] = await Actor.createDocuments([
      { name: "Late", type: "dog", system: { dead: true } },
      { name: "Corpse", type: "npc", system: { hp: { value: 0 } } },
    ]);
    const [bow] = dog.itemTypes.weapon;
    const requests = {
      depart: { targets: [dog] },
      allowReplacement: { targets: [departed] },
      inherit: { actor: departed, targets: [dog] },
      employ: { actor: dog, targets: [body] },
      showItem: { item: bow },
      useUp: { item: bow },
      harm: { targets: [dog], amount: 1 },
      restore: { targets: [dog], amount: 1 },
      setCondition: { actor: dog, condition: "blind" },
      clock: { name: "Alarm", size: 4 },
      testSkill: { actor: toad, skill: "seek" },
      toadAttack: { actor: toad },
      recover: { actor: toad, wound: "cut" },
      heal: { actor: toad, wound: "cut", targets: [toad] },
      fester: { actor: toad, wound: "cut" },
      deathRoll: { actor: toad },
      flee: { actor: toad },
      hone: { actor: toad },
      rest: { actor: toad, days: 1 },
      downtime: { days: 1 },
      setDate: { day: 2 },
      dogTest: { actor: dog, attribute: "str" },
      valueTest: { value: 10 },
      dogAttack: { actor: dog },
      reload: { item: bow },
      useSkill: { item: dog.itemTypes.skill[0], targets: [dog] },
      loseHp: { actor: dog },
      levelUp: { actor: dog },
      learnSkill: { actor: dog, skill: dog.itemTypes.skill[0].uuid },
      settleJob: { job: "j", name: "Rob", guild: "A", rival: "B", amount: 0 },
      quotePrice: { category: "tool" },
      buy: { actor: dog, quote: await actions.quotePrice({ category: "tool", price: 5 }) },
      pay: { targets: [dog], amount: 1 },
      sell: { item: bow },
      stall: { wares: [{ category: "tool" }] },
      askPrice: { actor: dog, name: "Rope" },
      loot: { actor: dog, from: body },
    };

    const uncancelled = [];
    for (const [id, action] of Object.entries<any>(actions)) {
      let asked = false;
      Hooks.once(`dogs-and-toads.pre${id[0].toUpperCase()}${id.slice(1)}`, () => !(asked = true));
      if ((await action(requests[id])) !== null || !asked) uncancelled.push(id);
    }
    const cardsAfterVetoes = game.messages.size;

    let heard;
    Hooks.once(
      "dogs-and-toads.dogTest",
      (card, { actor, input }) => (heard = { card: card.id, actor: actor.uuid, input }),
    );
    const card = await actions.dogTest({ actor: dog, attribute: " STR ", modifier: "2" });

    const errors = await Promise.all(
      [
        () => actions.rest({ actor: toad, days: 1.5 }),
        () => actions.dogTest({ actor: "Rex", attribute: "str" }),
        () => toad.rollTest("juggle"),
        () => actions.dogAttack({ actor: dog, targets: dog }),
        () => game.system.api.registerGearTag("x", { label: "x", multiplier: -1 }),
        () => game.system.api.registerBehaviour({ id: "x", label: "x", affect: 1 }),
      ].map(async (call) => {
        try {
          await call();
        } catch (error) {
          return error.message;
        }
      }),
    );
    return { uncancelled, cardsAfterVetoes, heard, card: card.id, errors };
  }, uuids);

  expect(outcome).toMatchObject({ uncancelled: [], cardsAfterVetoes: 1 });
  expect(outcome.heard).toEqual({ card: outcome.card, actor: uuids.dog, input: { attribute: "str", modifier: 2 } });
  expect(outcome.errors).toEqual(
    ["days", "actor", "skill", "targets", "multiplier", "affect"].map((name) => expect.stringContaining(name)),
  );

  const members = await gm.evaluate(() =>
    [game.system.api, ...["actions", "changes", "checks", "rows"].map((key) => game.system.api[key])].flatMap(
      Object.keys,
    ),
  );
  const manual = readFileSync("docs/extending.md", "utf8");
  expect(members.filter((name) => !new RegExp(`[\`.]${name}\\b`).test(manual))).toEqual([]);
});

test("the self-check passes, leaves nothing behind, and reports a fault when there is one @long", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const leftovers = () =>
    gm.evaluate(() => game.actors.size + game.combats.size + game.messages.size + game.scenes.size);
  expect(await player.evaluate(() => game.system.api.selfCheck())).toBeNull();

  expect(await gm.evaluate(() => game.system.api.selfCheck())).toMatchObject({ count: 38, failed: 0 });
  const report = gm.locator(".application", { has: gm.getByLabel("Report") }).last();
  await expect(report).toContainText("All 38 checks passed.");
  expect(await leftovers()).toBe(0);

  table.expectComplaint(/undoing left 1 HP lost/);
  await gm.evaluate(() => {
    Hooks.on("dogs-and-toads.preUndo", () => false);
    return game.system.api.selfCheck();
  });
  await expect(report.getByLabel("Report")).toHaveValue(/✗ apply, undo: Error: undoing left 1 HP lost/);
  expect(await leftovers()).toBe(0);
});

test("Item Piles and Babele are told where our data is", async ({ table }) => {
  const gm = await table.join("gm");
  const { config, stored, transformed, babeleFolder } = await gm.evaluate(async () => {
    let config, babeleFolder;
    game.itempiles = { API: { addSystemIntegration: (given) => (config = given) } };
    Hooks.callAll("item-piles-ready");
    Hooks.callAll("babele.init", { setSystemTranslationsDir: (folder) => (babeleFolder = folder) });
    const pile = await Actor.create({ name: "Pile", type: config.ACTOR_CLASS_TYPE });
    const dog = await Actor.create({ name: "Dog", type: "dog" });
    const items = await Item.createDocuments(
      Object.keys(game.system.documentTypes.Item).map((type) => ({ name: type, type })),
    );
    const stored = Object.fromEntries([pile, dog, ...items].map((document) => [document.type, document.toObject()]));
    const transformed = [{}, { system: { equipped: true } }].map(config.ITEM_TRANSFORMER);
    return { config: JSON.parse(JSON.stringify(config)), stored, transformed, babeleFolder };
  });

  expect(config.ITEM_FILTERS).toEqual([{ path: "type", filters: "skill,gear" }]);
  for (const type of ["weapon", "armour", "spellItem", "possession", "gear"]) {
    expect(stored[type], type).toHaveProperty(config.ITEM_QUANTITY_ATTRIBUTE, 1);
    if (type !== "gear") expect(stored[type], type).toHaveProperty(config.ITEM_PRICE_ATTRIBUTE);
    expect(stored[type], type).toHaveProperty("system.description.value");
  }
  for (const type of ["npc", "dog"]) expect(stored[type]).toHaveProperty(config.CURRENCIES[0].data.path, 0);
  expect(config.CURRENCIES[0]).toMatchObject({ abbreviation: "{#} coins", primary: true });
  expect(config.UNSTACKABLE_ITEM_TYPES).toContain("armour");
  expect(transformed).toEqual([{}, { system: { equipped: false } }]);
  expect(babeleFolder).toBe("lang/babele");
});

test("a behaviour may halve an amount, or heal without limit", async ({ table }) => {
  const gm = await table.join("gm");
  const moves = await gm.evaluate(async () => {
    const dog = await Actor.create({ name: "Rex", type: "dog", system: { level: 2, hp: { value: 5, max: 8 } } });
    const { changes, phrase, registerBehaviour } = game.system.api;
    const seen = [];
    for (const [id, amount] of Object.entries({ hurt: 2.5, heal: Infinity })) {
      const affect = (target) => ({ text: phrase("DOGS.Hp"), changes: changes[id](target, amount) });
      registerBehaviour({ id: `test.${id}`, label: id, aim: "self", affect });
      const skill = { name: id, type: "skill", system: { behaviour: `test.${id}` } };
      await (await Item.create(skill, { parent: dog })).use();
      seen.push(dog.system.hp.value);
    }
    return seen;
  });
  expect(moves).toEqual([3, 8]);
});
