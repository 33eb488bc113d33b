import { click, heard, inWindow, onRow, onScreen, onSheet, onTracker } from "./controls";
import { carried } from "./documents";
import type { Feature, Features } from "./features";
import { api, host, type Actor, type Data, type Item } from "./host";
import { wound, woundGravely } from "./states";
import { confirming } from "./windows";
import { actors, fighter, lead, newFight, viewedFight } from "./world";

const TOADS_FIRST = 6;

const toad = (): Actor => lead("toad");
const sword = (): Item => carried(toad(), "doppelhander");
const onToad = (selector: string) => () => onSheet(toad(), selector);
const command = (id: string) => () => onScreen("toads", `[data-command=${id}]`);

function tick(ticked: boolean): Promise<unknown> {
  return toad().update({ "system.skills.seek.ticked": ticked });
}

function tending(action: string, kind: Data): Feature {
  return {
    prepare: () => wound(kind),
    request: () => ({ actor: toad(), wound: "cut" }),
    button: onToad(`[data-action=${action}]`),
    played: true,
  };
}

/** Those who flee go before those who fight, so it is then their turn. */
async function declareFlight(): Promise<void> {
  const fight = await newFight("toads");
  const button = await onTracker("[data-button=flee]");
  await heard("updateCombat", () => click(button));
  host.preview.queueDice([TOADS_FIRST]);
  await fight.nextTurn();
}

async function woundInFight(): Promise<void> {
  const { id } = await newFight("toads");
  await fighter("toads").update({ "system.wounds.cut": { value: 2, fight: id } });
}

export const TOAD_FEATURES: Features = {
  removeWound: { prepare: () => wound(), button: onToad("[data-action=removeWound]"), played: true },
  forget: {
    prepare: () => api("actions.openPortal"),
    button: () => inWindow(() => api("openCalendar"), "[data-action=forget]"),
  },
  testSkill: {
    prepare: () => tick(false),
    faces: [1, 1, 1],
    request: () => ({ actor: toad(), skill: "seek" }),
    hotbar: () => ["rollTest", toad().uuid, "seek"],
    button: onToad("[data-test=seek]"),
    played: true,
  },
  toadAttack: {
    faces: [3, 2],
    target: () => lead("monster"),
    request: () => ({ item: sword(), targets: [lead("monster")] }),
    hotbar: () => ["useItem", sword().uuid],
    button: () => onRow(toad(), sword(), "attack"),
    played: true,
  },
  recover: tending("recover", { fight: "just over" }),
  heal: tending("heal", {}),
  fester: { ...tending("fester", { persistent: true }), played: undefined },
  rest: {
    prepare: wound,
    request: () => ({ actor: toad(), days: 3 }),
    button: () => confirming("rest options"),
    played: true,
  },
  hone: {
    prepare: () => tick(true),
    request: () => ({ actor: toad() }),
    button: onToad("[data-action=hone]"),
    played: true,
  },
  encounter: { request: () => ({}), macro: "encounter", button: command("room") },
  reaction: { request: () => ({}), macro: "reaction", button: command("reaction") },
  openPortal: { request: () => ({}), button: command("portal") },
  rollMonsterStats: {
    request: () => ({ actor: lead("monster") }),
    button: () => onSheet(lead("monster"), "[data-action=rollStats]"),
  },
  downtime: {
    request: () => ({ days: 7, resting: actors("toad").filter(({ hasPlayerOwner }) => hasPlayerOwner) }),
    button: () => inWindow(() => api("openDowntime"), "[type=submit]"),
  },
  setDate: { request: () => ({ day: 9 }), button: () => confirming("date options") },
  toadsAsk: {
    call: () => ["askForTest", "seek"],
    macro: "blind-seek",
    button: () => onScreen("toads", "[data-test-key=seek]"),
  },
  initiative: {
    prepare: () => newFight("toads"),
    deed: () => viewedFight().nextTurn(),
    button: () => onTracker("[data-action=fightOn]"),
  },
  morale: { prepare: () => newFight("toads"), button: command("morale") },
  flee: {
    prepare: declareFlight,
    faces: [1, 1, 1],
    request: () => ({ actor: fighter("toads") }),
    button: () => onTracker(".active [data-button=test]"),
    played: true,
  },
  afterFight: { prepare: woundInFight, deed: () => viewedFight().delete() },
  deathRoll: {
    prepare: woundGravely,
    request: () => ({ actor: toad() }),
    button: onToad("[data-action=deathRoll]"),
    played: true,
  },
};
