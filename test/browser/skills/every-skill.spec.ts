import { expect, test, update } from "../support";
import { cardOn, createDog, createNpc, press, rollTest, stateOf, toggleMarker, use } from "./kit";

const LEVEL = 4;

/** Each gated skill at level 4: the highest level that it reaches, its dice, and what it does there. */
const GATED = {
  terrify: [5, [], { markers: ["terrified"] }],
  disappear: [6, [], { markers: ["oblivious"] }],
  banish: [3, [2], { markers: ["banished"] }],
  foulness: [3, [], { markers: ["choking"] }],
  "vibe-hedgic": [4, [], { markers: ["swayed"] }],
  charm: [4, [], { markers: ["charmed"] }],
  "beast-empath": [4, [], { markers: ["charmed"] }],
  stun: [4, [3], { markers: ["stunned 7"] }],
  lethal: [2, [], { hp: 0, markers: ["dead"] }],
};

/** Used on a foe with 20 of 30 HP and AC 14 in medium armour, by a dog with a mace and a bow. */
const ON_A_FOE = {
  heal: [[2], { hp: 26 }],
  bless: [[1], { markers: ["blessed 5"] }],
  curse: [[6], { markers: ["cursed 10"] }],
  sunder: [[], { ac: 12 }],
  "crack-swing": [[], { hp: 10 }],
  "crack-shot": [[], { hp: 14 }],
};

const ON_ITS_USER = {
  "second-wind": [[7], { hp: 27 }],
  berserk: [[2], { markers: ["berserk 2"] }],
  "astral-hedgic": [[], { markers: ["astral"] }],
  "play-dead": [[], { markers: ["feigning"] }],
  entertain: [[], { markers: ["entertaining"] }],
  creep: [[], { markers: ["unseen"] }],
  "elemental-hedgic": [[], { markers: ["imbued"] }],
  resourceful: [[], { possessions: ["Rummaged find"] }],
  poison: [[], { possessions: ["Vial of deadly poison"] }],
};

const CLEARS = { "venom-immunity": "poisoned", centering: "terrified", "double-jointed": "confined" };

const CARD_ONLY = {
  "insight-find": "concealed",
  "insight-intuit": "hunch",
  bland: "forgets",
  unlock: "Open one lock",
  pickpocket: "Lift one thing",
  "impossible-climb": "no holds",
  "impossible-leap": "huge gap",
  sprint: "stretch of ground",
  prediction: "will do next",
  "know-secret": "is hiding",
  "face-hedgic": "different face",
  "kinesis-hedgic": "by thought",
  "aural-hedgic": "any sound",
  "smell-hedgic": "odour",
  "plant-hedgic": "plant shoot up",
  shadow: "gloom",
  light: "bright as day",
  hush: "silent",
  "dead-whisperer": "ghost",
  "plant-whisperer": "with a plant",
  "beast-whisperer": "with an animal",
  "shape-wood": "timber",
  "shape-stone": "rock",
  "shape-metal": "iron",
  "summon-wind": "gale",
  "summon-door": "Make a door",
  vision: "creature's eyes",
};

const STAGED = ["stabilise", "dodge", "solid-aura", "luck", "swift", "haste"];
const ALL = [...[GATED, ON_A_FOE, ON_ITS_USER, CLEARS, CARD_ONLY].flatMap(Object.keys), ...STAGED];

test("each of the 60 skills spends a use, does its own thing, and can be undone @long", async ({ table }) => {
  test.slow();
  const gm = await table.join("gm");
  const inPack = await gm.evaluate(async () =>
    (await game.packs.get("dogs-and-toads.dogs-skills").getDocuments()).map(({ system }) => system.slug),
  );
  expect(inPack.sort()).toEqual(ALL.toSorted());
  expect(ALL).toHaveLength(60);

  const dog = await createDog(gm, "Ann", LEVEL, [...ALL, "dogs-equipment/mace", "dogs-equipment/bow"]);
  const foe = await createNpc(gm, "Guard", 1, { ac: { value: 14 }, tier: "medium" });

  /** Exactly `change` happens to `subject`, exactly one use is spent, and undo takes back both. */
  async function check(slug, subject, change, { text = "", approve = false, ...options }: any = {}) {
    const [user, before] = [await stateOf(gm, dog), await stateOf(gm, subject)];
    const card = await use(gm, dog, slug, { targets: [foe], ...options });
    if (approve) {
      expect((await stateOf(gm, subject)).hp, slug).toBe(before.hp);
      await press(gm, card, "apply");
    }
    const spent = { ...user.spent, [slug]: 1 };
    expect(await stateOf(gm, subject), slug).toEqual({ ...before, ...change, ...(subject === dog && { spent }) });
    expect((await stateOf(gm, dog)).spent, slug).toEqual(spent);
    await expect(cardOn(gm, card)).toContainText(text);
    await press(gm, card, "undo");
    expect([await stateOf(gm, dog), await stateOf(gm, subject)], slug).toEqual([user, before]);
  }

  for (const [slug, text] of Object.entries(CARD_ONLY)) await check(slug, foe, {}, { text });
  for (const [slug, [dice, change]] of Object.entries(ON_A_FOE)) await check(slug, foe, change, { dice });
  for (const [slug, [dice, change]] of Object.entries(ON_ITS_USER)) await check(slug, dog, change, { dice });

  for (const [slug, [gate, dice, change]] of Object.entries<any>(GATED)) {
    await update(gm, foe, { "system.level": gate });
    await check(slug, foe, change, { dice, text: `level is at most ${gate}` });
    await update(gm, foe, { "system.level": gate + 1 });
    await check(slug, foe, {}, { dice, text: "too high a level" });
  }

  await toggleMarker(gm, dog, "cursed");
  for (const [slug, marker] of Object.entries(CLEARS)) {
    await toggleMarker(gm, dog, marker);
    await check(slug, dog, { markers: ["cursed"] });
    await toggleMarker(gm, dog, marker);
  }
  await toggleMarker(gm, dog, "cursed");

  await check("stabilise", foe, {}, { text: "is not down" });
  for (const hp of [0, -2]) {
    await update(gm, foe, { "system.hp.value": hp });
    await check("stabilise", foe, { hp: 1, markers: [] }, { approve: true });
  }

  const rival = await createDog(gm, "Rival", LEVEL, ["crack-swing", "curse"]);
  await use(gm, rival, "crack-swing", { targets: [dog] });
  await check("dodge", dog, { hp: 20 });
  expect((await stateOf(gm, dog)).hp).toBe(16);
  await rollTest(gm, dog, "dex", [10]);
  await check("luck", dog, {}, { dice: [9], text: "Success" });
  await use(gm, rival, "curse", { targets: [dog], dice: [1] });
  await check("solid-aura", dog, { markers: [] });
  expect((await stateOf(gm, dog)).markers).toEqual(["cursed 5"]);

  await update(gm, dog, { "system.overrides.snails": 5 });
  await gm.evaluate(
    async (uuids) => {
      const fight = await Combat.create({ active: true });
      await fight.createEmbeddedDocuments(
        "Combatant",
        uuids.map((uuid) => ({ actorId: fromUuidSync(uuid).id })),
      );
    },
    [rival, dog],
  );
  await use(gm, dog, "swift");
  await use(gm, dog, "haste");
  expect(await use(gm, dog, "haste")).toBeNull();
  expect((await stateOf(gm, dog)).spent).toEqual({ swift: 1, haste: 1 });
  const turns = await gm.evaluate(async () => {
    const names = [];
    for (const step of ["startCombat", "nextTurn", "nextTurn", "nextTurn"]) {
      await game.combat[step]();
      await preview.idle();
      names.push(`${game.combat.round} ${game.combat.combatant.name}`);
    }
    return names;
  });
  expect(turns).toEqual(["1 Ann", "1 Ann", "1 Rival", "2 Rival"]);
});
