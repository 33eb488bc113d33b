import fc from "fast-check";
import { createActor, expect, test, userId } from "../support";
import { npc } from "./arena";

const SEATS = ["gm", "gm", "assistant", "player1", "player2"] as const;
const ROUNDS = 20;
const MOVES_A_ROUND = 10;
const FULL_HP = 900;
const USES = 3;
const COINS = 60;
const PRICE = 7;

const move = fc.record({
  verb: fc.constantFrom("strike", "strike", "wound", "skill", "give", "buy", "apply", "apply", "undo", "undoTrade"),
  pick: fc.nat(999),
  aim: fc.nat(999),
  face: fc.integer({ min: 1, max: 4 }),
});

/** Few enough cards fall on each actor that none is settled. */
async function cast(gm) {
  const many = async (count, make) => {
    const made = [];
    for (let index = 0; index < count; index++) made.push(await make(index));
    return made;
  };
  const owner = (index) => (index % 2 ? "player1" : "player2");
  const sword = { from: "dogs-equipment/sword", system: { equipped: true } };
  return {
    dogs: await many(6, (i) =>
      createActor(gm, {
        type: "dog",
        ownership: { default: 1, [userId(owner(i))]: 3 },
        system: { level: USES, coins: COINS },
        items: [sword, "dogs-skills/insight-find", { name: "Gem", type: "possession" }],
      }),
    ),
    toads: await many(8, (i) =>
      createActor(gm, {
        type: "toad",
        owner: owner(i),
        system: { skills: { hurt: { value: 4 } } },
        items: ["toads-gear/musket"],
      }),
    ),
    guards: await many(12, (i) => npc(gm, `Guard ${i}`, { system: { hp: { value: FULL_HP, max: FULL_HP } } })),
    ghouls: await many(8, () => createActor(gm, { type: "monster", system: { threshold: 0 } })),
    quote: await gm.evaluate(
      async (price) => (await game.system.api.actions.quotePrice({ category: "tool", name: "Rope", price })).id,
      PRICE,
    ),
  };
}

function play(page, world, moves) {
  return page.evaluate(
    async ({ world, moves }) => {
      const from = (list, index) => list[index % list.length];
      const mine = (uuids, index) =>
        from(
          uuids.map((uuid) => fromUuidSync(uuid)).filter(({ isOwner }) => isOwner),
          index,
        );
      for (const { verb, pick, aim, face } of moves) {
        if (verb === "strike") {
          preview.queueDice([19, face]);
          await mine(world.dogs, pick).itemTypes.weapon[0].use({ targets: [fromUuidSync(from(world.guards, aim))] });
        } else if (verb === "wound") {
          preview.queueDice([face, 6, 6]);
          await mine(world.toads, pick).itemTypes.gear[0].use({ targets: [fromUuidSync(from(world.ghouls, aim))] });
        } else if (verb === "skill") await mine(world.dogs, pick).itemTypes.skill[0].use();
        else if (verb === "give") {
          const goods = from(mine(world.dogs, pick).itemTypes.possession, aim);
          if (goods) await game.system.api.giveItem(goods, fromUuidSync(from(world.dogs, aim)));
        } else if (verb === "buy")
          await game.system.api.actions.buy({ actor: mine(world.dogs, pick), quote: world.quote });
        else if (verb === "undoTrade")
          await from(game.messages.filter(({ system }) => /give|buy/.test(system.action)).slice(-6), pick)?.undo();
        else await from(game.messages.filter(({ rolls }) => rolls.length).slice(-6), pick)?.[verb]();
      }
    },
    { world, moves },
  );
}

/** What the actors hold, and what the dice on all the cards come to. */
function tally(page, world) {
  return page.evaluate(
    ({ world, FULL_HP }) => {
      const dealt = (uuid, part) =>
        game.messages
          .filter(({ system }) => system.targets.includes(uuid))
          .reduce((sum, { rolls }) => sum + rolls.at(part).total, 0);
      const wounds = (uuid) =>
        Object.values(fromUuidSync(uuid).system.wounds).reduce((sum, { value }) => sum + value, 0);
      return {
        harm: [
          ...world.guards.map((uuid) => FULL_HP - fromUuidSync(uuid).system.hp.value),
          ...world.ghouls.map(wounds),
        ],
        rolled: [...world.guards.map((uuid) => dealt(uuid, 1)), ...world.ghouls.map((uuid) => dealt(uuid, 0))],
        spent: world.dogs.map((uuid) => fromUuidSync(uuid).itemTypes.skill[0].system.uses.spent),
        paidCards: world.dogs.map(
          (uuid) =>
            game.messages.filter(
              ({ system }) => system.action === "useSkill" && system.actor === uuid && !system.voided,
            ).length,
        ),
      };
    },
    { world, FULL_HP },
  );
}

/** The gems, and the coins with what they have bought. */
function wealth(page, world) {
  return page.evaluate(
    ({ world, PRICE }) => {
      const dogs = world.dogs.map((uuid) => fromUuidSync(uuid));
      const count = (name) => dogs.flatMap(({ items }) => items.filter((item) => item.name === name)).length;
      const coins = dogs.reduce((sum, { system }) => sum + system.coins, 0);
      return { gems: count("Gem"), worth: coins + PRICE * count("Rope"), ropes: count("Rope") };
    },
    { world, PRICE },
  );
}

/** Newest first for an undo, so that nothing is in the way. */
function onEveryCard(gm, verb) {
  return gm.evaluate(async (verb) => {
    const cards = game.messages.filter(({ system }) => !system.voided);
    for (const card of verb === "undo" ? cards.reverse() : cards) await card[verb](null, { withLater: true });
  }, verb);
}

test("five clients make 1,000 random moves through delay, reloads and lost GMs, and agree @long", async ({ table }) => {
  test.setTimeout(900_000);
  // Laying out a thousand cards five times over is the browser's work alone. They are still drawn.
  const unseen = (page) => page.addStyleTag({ content: "#chat { display: none !important }" }).then(() => page);
  const pages = [];
  for (const seat of SEATS) pages.push(await table.join(seat).then(unseen));
  const world = await cast(pages[0]);
  const moves = fc.sample(move, { seed: 7, numRuns: ROUNDS * SEATS.length * MOVES_A_ROUND });

  for (let round = 0; round < ROUNDS; round++) {
    await table.idle();
    table.delay([0, 10, 30][round % 3]);
    // Every fourth round loses someone in mid-play, and one round loses every GM.
    const lost = round === 10 ? [0, 1, 2] : round % 4 === 1 ? [((round - 1) / 4 + 1) % SEATS.length] : [];
    const playing = pages.map((page, seat) =>
      play(page, world, moves.splice(0, MOVES_A_ROUND)).catch((error) => {
        if (!lost.includes(seat)) throw error;
      }),
    );
    await pages[0].waitForTimeout(lost.length ? 300 : 0);
    await Promise.all(lost.map((seat) => pages[seat].close()));
    await Promise.all(playing);
    for (const seat of lost) pages[seat] = await table.join(SEATS[seat]).then(unseen);
    const reloading = pages[((round + 1) / 5) % SEATS.length];
    if (reloading) await table.reload(reloading).then(() => unseen(reloading));
  }

  table.delay(0);
  await table.idle();
  const stored = await Promise.all(
    pages.map((page) => page.evaluate("JSON.stringify([game.actors.contents, game.messages.contents])")),
  );
  expect(new Set(stored).size).toBe(1);

  const gm = await table.join("gm").then(unseen);
  await onEveryCard(gm, "apply");
  const applied = await tally(gm, world);
  expect(Math.min(...applied.rolled)).toBeGreaterThan(0);
  expect(applied.harm).toEqual(applied.rolled);
  expect(applied.spent).toEqual(applied.paidCards);
  expect(applied.spent).toEqual(world.dogs.map(() => USES));
  const conserved = { gems: world.dogs.length, worth: world.dogs.length * COINS };
  expect(await wealth(gm, world)).toMatchObject(conserved);
  expect((await wealth(gm, world)).ropes).toBeGreaterThan(0);

  await onEveryCard(gm, "undo");
  const undone = await tally(gm, world);
  expect([...undone.harm, ...undone.spent].filter(Boolean)).toEqual([]);
  expect(await wealth(gm, world)).toEqual({ ...conserved, ropes: 0 });
});
