import { createActor, expect, test } from "../support";

test("a blank, huge, negative, fractional or markup argument is named, refused or harmless", async ({ table }) => {
  const gm = await table.join("gm");
  const uuids = [
    await createActor(gm, {
      type: "toad",
      owner: "player1",
      system: { wounds: { cut: { value: 1, persistent: true } } },
    }),
    await createActor(gm, {
      type: "dog",
      system: { level: 9, coins: 100 },
      items: ["dogs-equipment/crossbow", "dogs-skills/heal"],
    }),
    await createActor(gm, { type: "monster" }),
  ];

  const { faults, tried } = await gm.evaluate(async (uuids) => {
    const { api } = game.system;
    const [toad, dog, monster] = uuids.map((uuid) => fromUuidSync(uuid));
    const [[bow], [skill]] = [dog.itemTypes.weapon, dog.itemTypes.skill];
    const quote = await api.actions.quotePrice({ category: "tool", price: 5 });
    const calls = {
      ...api.actions,
      useItem: ({ uuid }) => api.useItem(uuid),
      rollTest: ({ uuid, attribute }) => api.rollTest(uuid, attribute),
      giveItem: ({ item, taker }) => api.giveItem(item, taker),
      askForTest: ({ test, ...options }) => api.askForTest(test, options),
      addToFight: api.addToFight,
      createCharacter: ({ game, ...choices }) => api.createCharacter(game, choices),
      createOpponents: ({ game, ...options }) => api.createOpponents(game, options),
      importStatLines: ({ text }) => api.importStatLines(text),
      openBuilder: ({ game }) => api.openBuilder(game),
      registerGearTag: (tag) => api.registerGearTag("odd", tag),
    };
    const sound = {
      testSkill: { actor: toad, skill: "seek", threshold: 3, precise: 0, mode: "public" },
      toadAttack: { actor: toad, item: null, targets: [], precise: 0, bypass: false },
      recover: { actor: toad, wound: "cut", precise: 0 },
      heal: { actor: toad, wound: "cut", targets: [toad], precise: 0 },
      fester: { actor: toad, wound: "cut" },
      deathRoll: { actor: toad },
      flee: { actor: toad, precise: 0 },
      hone: { actor: toad },
      rest: { actor: toad, days: 1 },
      encounter: { lingering: false },
      reaction: { name: "Pilgrims" },
      openPortal: {},
      rollMonsterStats: { actor: monster },
      downtime: { days: 1, resting: [], honing: [], honingIsRest: false, festering: false },
      setDate: { day: 2 },
      dogTest: { actor: dog, attribute: "str", modifier: 0 },
      valueTest: { value: 10, label: "Door" },
      dogAttack: { actor: dog, item: null, targets: [], modifier: 0 },
      reload: { item: bow, modifier: 0 },
      useSkill: { item: skill, targets: [dog], weapon: "", name: "", overrule: false },
      loseHp: { actor: dog, amount: 1 },
      levelUp: { actor: dog },
      learnSkill: { actor: dog, skill: skill.uuid },
      newDay: { actor: dog },
      quotePrice: { category: "tool", goods: null, price: 5, name: "Rope" },
      buy: { actor: dog, quote, quantity: 1 },
      useItem: { uuid: bow.uuid },
      rollTest: { uuid: dog.uuid, attribute: "str" },
      giveItem: { item: bow, taker: dog },
      askForTest: { test: "seek", actors: [toad], threshold: 3, mode: "public" },
      addToFight: { actor: monster, count: 1 },
      createCharacter: { game: "toads", name: "Moss" },
      createOpponents: { game: "dogs", count: 1, name: "Guard", level: 1, armour: "none" },
      importStatLines: { text: "Guard, level 1" },
      openBuilder: { game: "toads" },
      registerGearTag: { label: "Odd", multiplier: 1, threshold: 0, attackSkill: "hurt", ranged: false },
    };

    const faults = [];
    let tried = 0;
    for (const [id, call] of Object.entries<any>(calls)) {
      for (const name of Object.keys(sound[id])) {
        for (const value of ["", 1e21, "9".repeat(5000), -1000, 1.5, '<b id="injected">x</b>']) {
          const place = `${id}.${name} = ${String(value).slice(0, 8)}`;
          const told = preview.notifications.length;
          tried += 1;
          try {
            const result = await call({ ...sound[id], [name]: value });
            if (result === null && preview.notifications.length === told) faults.push(`${place}: silently ignored`);
            if (result && typeof value === "number") faults.push(`${place}: accepted`);
          } catch (error) {
            if (!error.message.includes(name)) faults.push(`${place}: ${error.message.slice(0, 90)}`);
          }
        }
      }
    }
    await preview.idle();
    return { faults, tried };
  }, uuids);

  expect(faults).toEqual([]);
  expect(tried).toBeGreaterThan(500);
  await expect(gm.locator("#injected")).toHaveCount(0);
  await expect(gm.locator("#chat")).not.toContainText(/NaN|undefined|Infinity/);
});
