import { packUuid } from "../../../src/core/ids";
import { carried, startFight } from "./documents";
import { host, must, type Actor, type Card, type Data, type Doc, type Fight } from "./host";
import { ACTOR_TYPES, actors, fighters, lead } from "./world";

/** Arranges what it needs, off the clock, and gives the act to be timed. */
export type Case = () => Act | Promise<Act>;
type Act = () => Promise<unknown>;
type Cases = Record<string, Case>;

const ITEM_TYPES = ["gear", "weapon", "armour", "skill", "spellItem", "possession"];
const PATIENCE_MS = 20_000;
const STAT_LINES = "Walking fungus HD 2 ML 7 threshold 7\nGuard, level 2, AC 14, HP 11, medium, sword";

export function sheetDocument(type: string): Doc {
  const leads = ACTOR_TYPES.map(lead);
  const all = [...leads, ...leads.flatMap(({ items }) => items.contents)];
  return must(
    all.find((each) => each.type === type),
    type,
  );
}

export const SHEET_TYPES = [...ACTOR_TYPES, ...ITEM_TYPES];

/** A click gives no promise, so its end is told by a hook. */
function click(within: HTMLElement, selector: string, hook: string): Promise<unknown> {
  return new Promise((resolve, reject) => {
    setTimeout(reject, PATIENCE_MS, new Error(`A click on ${selector} did not lead to ${hook}.`));
    host.Hooks.once(hook, resolve);
    must(within.querySelector<HTMLElement>(selector), selector).click();
  });
}

async function changed<Changed extends Doc>(document: Changed, changes: Data): Promise<Changed> {
  await document.update(changes);
  return document;
}

function wounded(wound: Data): Promise<Actor> {
  return changed(lead("toad"), { "system.wounds.cut": { value: 2, circled: false, ...wound } });
}

function action(name: string, request: () => Data | Promise<Data> = () => ({}), faces: number[] = []): Cases {
  const arrange = async (): Promise<Act> => {
    const [run, given] = [must(host.game.system.api.actions[name], name), await request()];
    host.preview.queueDice(faces);
    return () => run(given);
  };
  return { [`API: ${name}`]: arrange };
}

function openings(): Cases {
  const { api } = host.game.system;
  const sheets = SHEET_TYPES.map((type): [string, Case] => {
    return [`Open: ${type} sheet`, () => () => sheetDocument(type).sheet.render({ force: true })];
  });
  return {
    ...Object.fromEntries(sheets),
    "Open: referee screen": () => api.openRefereeScreen,
    "Open: toad builder": () => () => api.openBuilder("toads"),
    "Open: dog builder": () => () => api.openBuilder("dogs"),
    "Open: opponents": () => api.openOpponents,
    "Open: calendar": () => api.openCalendar,
    "Open: downtime": () => api.openDowntime,
    "Open: welcome": () => api.openWelcome,
    "Open: fighter picker": () => () => click(host.ui.combat.element, "[data-action=fightAdd]", "renderApplicationV2"),
  };
}

/** The same landed attack by each road that a user can take. */
function attacks(type: "toad" | "dog", foe: "monster" | "npc", weapon: string, faces: number[]): Cases {
  const [item, target] = [carried(lead(type), weapon), lead(foe)];
  const aimed = (act: Act): Act => {
    host.preview.queueDice(faces);
    return act;
  };
  const landed = async (): Promise<Card> => {
    host.preview.queueDice(faces);
    return must(await item.use({ targets: [target] }), "a card");
  };
  const onCard = async (card: Card, verb: string): Promise<Act> => {
    const element = await card.renderHTML();
    return () => click(element, `[data-verb=${verb}]`, `dogs-and-toads.${verb}`);
  };
  return {
    ...action(`${type}Attack`, () => ({ item, targets: [target] }), faces),
    async [`Sheet: ${type} attack`]() {
      const { element } = await lead(type).sheet.render({ force: true });
      host.Hooks.once(`dogs-and-toads.pre${type === "toad" ? "Toad" : "Dog"}Attack`, (call: { targets: Actor[] }) => {
        call.targets = [target];
      });
      const button = `[data-item-id="${item.id}"] [data-action=attack]`;
      return aimed(() => click(element, button, `dogs-and-toads.${type}Attack`));
    },
    async [`Macro: ${type} attack`]() {
      const command = `return game.system.api.useItem("${item.uuid}", { targets: [target] });`;
      const [macro] = await host.Macro.createDocuments([{ name: "Attack", type: "script", command }]);
      return aimed(() => must(macro, "a macro").execute({ target }));
    },
    [`Card: undo ${type} attack`]: async () => onCard(await landed(), "undo"),
    async [`Card: apply ${type} attack`]() {
      const card = await landed();
      await card.undo();
      return onCard(card, "apply");
    },
  };
}

function toadActions(): Cases {
  const actor = lead("toad");
  return {
    ...action("testSkill", () => ({ actor, skill: "seek" })),
    ...action("recover", async () => ({ actor: await wounded({ fight: "just over" }), wound: "cut" })),
    ...action("heal", async () => ({ actor, wound: "cut", targets: [await wounded({})] })),
    ...action("fester", async () => ({ actor: await wounded({ persistent: true }), wound: "cut" })),
    ...action("deathRoll", async () => {
      const wounds = Object.fromEntries(["a", "b", "c"].map((id) => [id, { value: 2, faced: false }]));
      return { actor: await changed(must(actors("toad")[1], "a toad"), { "system.wounds": wounds }) };
    }),
    ...action("hone", async () => ({ actor: await changed(actor, { "system.skills.seek.ticked": true }) })),
    ...action("rest", () => ({ actor, days: 3 })),
    ...action("encounter"),
    ...action("reaction"),
    ...action("openPortal"),
    ...action("rollMonsterStats", () => ({ actor: lead("monster") })),
    ...action("downtime", () => ({ days: 3, resting: actors("toad").filter((each) => each.hasPlayerOwner) })),
    ...action("setDate", () => ({ day: 9 })),
  };
}

function dogActions(): Cases {
  const actor = lead("dog");
  const quote = must(host.game.system.api.actions.quotePrice, "quotePrice");
  return {
    ...action("dogTest", () => ({ actor, attribute: "str" })),
    ...action("valueTest", () => ({ value: 10 })),
    ...action("reload", async () => ({ item: await changed(carried(actor, "crossbow"), { "system.loaded": false }) })),
    ...action("useSkill", () => ({ item: carried(actor, "heal"), targets: [actor] })),
    ...action("loseHp", () => ({ actor, amount: 2 })),
    ...action("levelUp", () => ({ actor })),
    ...action("learnSkill", () => ({ actor, skill: packUuid("dogs-skills", "Item", "luck") })),
    ...action("newDay"),
    ...action("quotePrice", () => ({ category: "tool" })),
    ...action("buy", async () => ({ actor, quote: await quote({ category: "tool", price: 5 }) })),
  };
}

function otherCalls(): Cases {
  const { api } = host.game.system;
  return {
    "API: rollTest": () => () => api.rollTest(lead("dog").uuid, "dex"),
    "API: askForTest": () => () => api.askForTest("seek"),
    async "API: giveItem"() {
      const [gift] = await lead("dog").createEmbeddedDocuments("Item", [{ name: "Gift", type: "possession" }]);
      return () => api.giveItem(gift, lead("npc"));
    },
    "API: createCharacter (toad)": () => () => api.createCharacter("toads"),
    "API: createCharacter (dog)": () => () => api.createCharacter("dogs"),
    "API: createOpponents": () => () => api.createOpponents("toads"),
    "API: importStatLines": () => () => api.importStatLines(STAT_LINES),
  };
}

/** Only one fight is viewed at a time, so the toads' replaces the dogs', and comes last. */
function fights(): Cases {
  const viewed = (): Fight => must(host.game.combat, "a fight");
  let replaced: Promise<Fight> | undefined;
  const replace = async (): Promise<Fight> => {
    const { size } = viewed().combatants;
    await viewed().delete();
    return startFight(fighters(["toad", "monster"], size));
  };
  const toadFight = (): Promise<Fight> => (replaced ??= replace());
  const steps = (game: string, fight: () => Fight | Promise<Fight>): Cases => {
    const step = (act: (fight: Fight) => Promise<unknown>) => async () => act.bind(null, await fight());
    return {
      [`Fight: ${game}, redraw`]: step(() => host.ui.combat.render()),
      [`Fight: ${game}, next turn`]: step((each) => each.nextTurn()),
      [`Fight: ${game}, next round`]: step((each) => each.nextRound()),
    };
  };
  return {
    ...steps("dogs", viewed),
    ...steps("toads", toadFight),
    ...action("flee", () => toadFight().then(() => ({ actor: actors("toad")[2] }))),
    async "API: addToFight"() {
      await toadFight();
      return () => host.game.system.api.addToFight({ actor: actors("monster")[1] });
    },
  };
}

export function allCases(): Cases {
  return {
    ...openings(),
    ...attacks("toad", "monster", "doppelhander", [3, 2]),
    ...attacks("dog", "npc", "great-sword", [18, 1]),
    ...toadActions(),
    ...dogActions(),
    ...otherCalls(),
    ...fights(),
  };
}
