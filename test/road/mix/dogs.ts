import { createActor, itemOf, offerLoot, packEntry, startFight, type Client } from "../support";
import { pressing, type Moves } from "./moves";

export const PRICE = 7;

const DOGS = ["Mange", "Fang"];
const JOB = { name: "Steal a bridge", guild: "the Bakers", rival: "the Mourners", done: true };
const ALL = [...DOGS, "Thug"];

const skill = (slug: string, system = {}) => ({ from: `dogs-skills/${slug}`, system: { gate: "9", ...system } });
const gear = (slug: string, system = {}) => ({ from: `dogs-equipment/${slug}`, system });
const keepsake = (name: string) => ({ name, type: "possession" });

/** Each creature has only what its scene needs, since every item slows every write. */
async function seat(gm: Client, mange: any[], fang: any[]) {
  const dog = (name, hp, items) =>
    createActor(gm, { type: "dog", name, owner: "player1", items, system: { level: 4, coins: 20, hp } });
  const thug = { level: 2, coins: 5, tier: "light", ac: { value: 6 }, hp: { value: 7, max: 9 } };
  const cast = [
    await dog("Mange", { value: 13, max: 13 }, mange),
    await dog("Fang", { value: 4, max: 10 }, fang),
    await createActor(gm, { type: "npc", name: "Thug", system: thug }),
  ];
  await startFight(gm, cast);
  return cast;
}

const ARMS = [gear("sword", { equipped: true }), gear("crossbow", { loaded: true })];
const DART = {
  name: "Dart",
  type: "skill",
  system: { slug: "dart", behaviour: "damage", amount: "1d4", magical: true },
};

function using(slug: string, at = ALL): Moves[string] {
  return ({ by, pick, named, gm }) => {
    const owner = DOGS.find((name) => itemOf(gm.game.actors.getName(name), slug));
    return owner && itemOf(by(owner), slug).use({ targets: pick([1, 1, 1, 1, 0]) ? [named(pick(at))] : [] });
  };
}

function attacking(aimed: boolean): Moves[string] {
  return ({ by, pick, named, actions }) => {
    const actor = by(pick(["Mange", ...ALL]));
    const item = pick(actor.items.filter(({ type }) => type === "weapon"));
    const targets = aimed ? [named(pick(ALL.filter((name) => name !== actor.name)))] : [];
    return actions().dogAttack({ actor, item, targets, modifier: 4 });
  };
}

const moves: Moves = {
  attack: attacking(true),
  attackNobody: attacking(false),
  hitMange({ by, named, actions }) {
    const actor = by("Thug");
    return actions().dogAttack({ actor, targets: [named("Mange")], modifier: 9 });
  },
  dartMange: using("dart", ["Mange"]),
  curseMange: using("curse", ["Mange"]),
  test: ({ by }) => by("Mange").rollTest("dex"),
  loseHp: ({ by, pick, actions }) => {
    const actor = by(pick(ALL));
    return actions().loseHp({ actor, amount: pick([2, 5, "1d6"]) });
  },
  levelUp: ({ by, pick, actions }) => {
    const actor = by(pick(DOGS));
    return actions().levelUp({ actor });
  },
  // Every scene is a fight, so the GM has to overrule.
  newDay: ({ gm, pick }) =>
    gm.game.system.api.actions.newDay({ actor: gm.game.actors.getName(pick([...DOGS, "everyone"])), overrule: true }),
  reload: ({ by, pick, actions }) => {
    const item = itemOf(by(pick(["Mange", ...DOGS])), "crossbow");
    return item && actions().reload({ item, modifier: 6 });
  },
  async learn({ gm, by, pick, actions }) {
    const { uuid } = await packEntry(gm, `dogs-skills/${pick(["sprint", "light"])}`);
    const actor = by(pick(DOGS));
    return actions().learnSkill({ actor, skill: uuid });
  },
  buy({ by, pick, actions, client }) {
    const actor = by(pick(DOGS));
    return actions().buy({ actor, quote: client().game.messages.contents[0], quantity: pick([1, 1, 2]) });
  },
  quote({ gm, pick, actions }) {
    const goods = pick(gm.game.actors.contents.flatMap(({ items }) => items.filter(({ type }) => type === "weapon")));
    return goods && actions().quotePrice({ goods, price: pick([3, 9]) });
  },
  settleJob: ({ named, pick, actions }) =>
    actions().settleJob({ ...JOB, job: pick(["one", "two"]), amount: pick([0, 9]), targets: DOGS.map(named) }),
  pay: ({ named, pick, actions }) => actions().pay({ targets: DOGS.map(named), amount: pick([1, 7]), each: false }),
  handOver({ by, named, pick, actions }) {
    const actor = by(pick(ALL));
    return actions().pay({ actor, targets: pick([DOGS, ALL, ["Fang"]]).map(named), amount: pick([5, 19]) });
  },
  stall({ gm, pick, actions }) {
    const weapons = gm.game.actors.contents.flatMap(({ items }) => items.filter(({ type }) => type === "weapon"));
    return actions().stall({ wares: [{ category: "tool" }, { goods: pick(weapons), price: 4, category: "weapon" }] });
  },
  askPrice({ by, pick, actions }) {
    const actor = by(pick(DOGS));
    return actions().askPrice({ actor, name: "A goat" });
  },
  sell({ by, pick, actions }) {
    const item = pick<any>(by(pick(DOGS)).items.filter(({ system }) => system.quantity));
    return item && actions().sell({ item, price: pick([6, 6, undefined]) });
  },
  loot({ by, named, pick, actions }) {
    const [actor, from] = [by(pick(DOGS)), named("Corpse")];
    return actions().loot({ actor, from, goods: pick([null, ...from.items]) });
  },
  unload({ gm, by, named, pick, client }) {
    const mule = pick<any>(gm.game.actors.filter(({ system, items }) => system.employer && items.size));
    const item = mule && by(mule.name).items.contents[0];
    return item && client().game.system.api.giveItem(item, named("Fang"));
  },
  hire({ by, pick, actions, client }) {
    const actor = by("Mange");
    return actions().buy({ actor, quote: client().game.messages.contents[0], quantity: pick([1, 1, 2]) });
  },
  valueTest: ({ actions }) => actions().valueTest({ value: 10 }),
  askDogs: ({ gm }) => gm.game.system.api.askForTest("dex"),
  dodge: pressing("offer", /Dodge/),
  aura: pressing("offer", /Solid Aura/),
  luck: pressing("offer", /Luck/),
  payHp: pressing("offer", /HP/),
  ...Object.fromEntries(
    [
      ...["heal", "stabilise", "lethal", "crack-swing", "crack-shot", "sunder", "dart", "resourceful"],
      ...["bless", "curse", "terrify", "berserk", "centering", "swift", "haste"],
    ].map((slug) => [slug, using(slug, slug === "bless" ? DOGS : ALL)]),
  ),
};

export const dogScenes = {
  "a brawl": {
    moves,
    edits: ["type", "type", "type", "deleteItem"],
    async set(gm: Client) {
      await gm.game.settings.set("dogs-and-toads", "newDayHp", "1d6");
      await seat(
        gm,
        [...ARMS, ...["dodge", "luck", "solid-aura"].map((slug) => skill(slug))],
        [DART, ...["heal", "stabilise", "lethal"].map((slug) => skill(slug))],
      );
    },
    plays: [
      ...[
        "attack",
        "hitMange",
        "hitMange dodge",
        "hitMange heal dodge",
        "dodge",
        "attack luck",
        "attack luck luck",
        "luck",
      ],
      ...["harm dodge", "harm restore", "afflict relieve"],
      ...["attackNobody aim", "attackNobody luck aim", "dartMange aura", "dart", "heal", "heal"],
      ...["lethal", "lethal stabilise apply", "loseHp", "levelUp", "newDay", "test payHp luck", "reload"],
    ],
  },
  "a market": {
    moves,
    edits: ["type", "deleteItem"],
    async set(gm: Client) {
      await gm.game.system.api.actions.quotePrice({
        goods: await packEntry(gm, "dogs-equipment/rope"),
        price: PRICE,
      });
      await seat(
        gm,
        [...ARMS, keepsake("Gem"), skill("crack-swing"), skill("crack-shot")],
        [gear("light-armour", { equipped: true }), skill("resourceful", { makes: "Gadget" }), skill("sunder")],
      );
      const fallen = { type: "npc", name: "Corpse", system: { coins: 9, hp: { value: 0 } }, items: [keepsake("Ring")] };
      await offerLoot(gm, await createActor(gm, fallen));
    },
    plays: [
      ...["buy", "buy passOn undo", "give", "give passOn undo", "passOn", "resourceful", "resourceful passOn", "quote"],
      ...["attack", "attack reload", "crack-swing", "crack-shot", "sunder", "learn", "levelUp", "newDay", "offer"],
      ...["valueTest askDogs", "discard", "buy discard", "give discard"],
      ...["settleJob settleJob", "pay", "pay handOver buy", "handOver", "handOver handOver undo"],
      ...["stall", "askPrice", "sell apply", "buy sell apply", "loot", "loot loot passOn", "loot sell apply undo"],
      ...["depart allowReplacement", "depart buy", "inherit", "buy inherit", "employ inherit", "employ newDay"],
    ],
  },
  "a horse fair": {
    moves,
    edits: ["type"],
    async set(gm: Client) {
      const { actions } = gm.game.system.api;
      const quote = await actions.quotePrice({ goods: await packEntry(gm, "dogs-equipment/stair-mule"), price: PRICE });
      const [actor, fang] = await seat(gm, [], []);
      await fang.update({ "system.coins": 0 });
      // An undo leaves a mule set aside, so as many as Mange could ever afford are there from the start.
      await actor.update({ "system.coins": 3 * PRICE });
      await (await actions.buy({ actor, quote, quantity: 3 })).undo();
      await actor.update({ "system.coins": 20 });
    },
    plays: ["hire", "hire hire undo", "hire undo hire apply", "hire unload", "hire unload undo", "hire inherit"],
  },
  "a picnic": {
    moves,
    edits: ["type", "deleteItem"],
    set: (gm: Client) =>
      seat(
        gm,
        [{ ...keepsake("Pie"), system: { quantity: 4, consumable: true } }],
        [gear("healing-draught", { quantity: 3 })],
      ),
    plays: [
      "share",
      "share useOne",
      "share share undo",
      "share passOn",
      "useOne",
      "useOne give",
      "share discard",
      "show",
    ],
  },
  "a duel of hedgics": {
    moves,
    edits: ["type", "deleteEffect", "deleteEffect", "endFight"],
    async set(gm: Client) {
      const [, fang] = await seat(
        gm,
        ["berserk", "swift", "solid-aura", "bless"].map((slug) => skill(slug)),
        [...["curse", "terrify", "haste"].map((slug) => skill(slug)), skill("centering", { targets: "one" })],
      );
      const flags = { "dogs-and-toads": { closingDamage: "1d6" } };
      await fang.createEmbeddedDocuments("ActiveEffect", [{ name: "Berserk", statuses: ["berserk"], flags }]);
    },
    plays: [
      ...["bless", "bless bless", "curse", "curseMange aura", "curseMange curseMange aura", "terrify", "berserk"],
      ...[
        "centering",
        "terrify centering",
        "berserk centering",
        "berserk berserk",
        "berserk newDay",
        "swift",
        "haste",
        "attack",
        "newDay",
        "aim",
      ],
      ...["endEffect", "bless endEffect", "berserk endEffect", "discard"],
    ],
  },
};
