import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import * as rules from "../../src/rules";
import { ODD_VALUES, spoilings } from "../odd-values";

/** Only a rule that would never end takes this long. */
const PATIENCE_MS = 1000;

const blow = { threshold: 3, multiplier: 2 };
const square = { x: 0, y: 0, width: 1, height: 1 };
const wound = { value: 2, circled: false, persistent: true, rested: 0, faced: false };
const stay = { days: 9, rests: true, hones: true, honingIsRest: false, festering: true };
const faces = [1, 2];

const scores = { str: 17, dex: 17, con: 9, wis: 9, cha: 9, int: 9 };
const amount = { dice: [{ count: 1, faces: 6, sign: 1 }], bonus: 1 };
const edge = { against: "lighter", value: 2 };
const piece = { place: "hand", hands: 1 };
const hp = { value: 3, max: 9 };
const part = { source: "level", value: 1 };
const wielder = { level: 2, scores, bonuses: { toHit: 0, damage: 0 } };

/** For each rule, arguments that work. */
const SOUND = {
  toads: {
    afterFestering: [wound, faces],
    afterRest: [wound, 1],
    areAdjacent: [square, square],
    bySkill: [() => 1],
    clearedBy: ["broken", [wound], wound],
    completesHoning: [stay],
    courseOf: [{ ...wound, circled: true }, stay],
    dateOf: [1],
    dayOf: [{ month: "october", date: 1 }],
    dayOfTragedy: ["end"],
    daysLeft: [1],
    diesOfWounds: ["weak", 1],
    earnsTick: [1],
    fateOf: [9],
    festers: [wound],
    highestThreshold: [[3]],
    honingImproves: [3, 2],
    isEncounter: [1],
    isKept: [1, 2],
    isMetBefore: [1],
    isResistedByReassure: ["seek"],
    isSkill: ["seek"],
    keptSum: [faces, 2],
    landscapeOf: [1],
    largestWound: [[wound]],
    lookUp: [[{ upTo: 6, result: "flee" }], 1],
    meets: [3, 3],
    monsterSkill: [2, { competent: true, adjustment: 0 }],
    monsterStats: [faces],
    moonOf: [1],
    oddsOf: [{ skill: 3, size: 3, precise: 1 }, 3],
    outcomeOf: [3, 3],
    owesDeathRoll: [[wound, wound, wound]],
    poolFor: [3, 0, 1],
    poolSize: [0],
    readSpan: ["7"],
    readThreshold: ["casual"],
    recoveryFor: [wound, "fight", "fight"],
    restDays: [stay],
    restNeeded: [wound],
    shiftSkill: [2, 1],
    skillsToLose: [() => 2],
    spreadWoundFrom: [6, blow],
    staysDown: ["surge"],
    temperamentOf: [1],
    tragediesBetween: [1, 99],
    traitsOf: [[blow]],
    woundFrom: [6, blow],
    woundLimit: ["boss"],
    woundsAtKnockOut: [[wound, wound, wound]],
  },
  dogs: {
    amountFrom: [amount, faces],
    armourClass: [scores, { body: "light", shield: "shield", quality: 0, effects: 0 }],
    attacksPerTurn: [{ attacks: 1 }, true],
    byAttribute: [() => 1],
    canBeStabilised: [0],
    canBeThrown: [amount.dice[0]],
    d20Odds: [[amount], () => true],
    damageAgainst: [3, { edge }, "light"],
    digitOf: [10],
    displacedBy: [piece, [piece]],
    dogStrike: [rules.dogs.FISTS, wielder],
    eachDie: [amount.dice],
    edgeAgainst: [edge, "light"],
    halfLevel: [3],
    hasExtraAction: [{ body: false, shield: true }, true],
    healingTaken: [hp, 2],
    hitOdds: [1, 12, [amount]],
    hits: [12, 12],
    hpBonus: [17],
    isAttribute: ["str"],
    isDown: [hp],
    isPlaceFree: [piece, [piece]],
    isPriceCategory: ["tool"],
    isRanged: [{ range: "melee" }],
    isShield: ["shield"],
    judgeTargets: [[1], 2, 1],
    lacksHands: [[piece]],
    levelHp: [17],
    milestoneOf: [1],
    npcArmourClass: [12, "light", 1, 0],
    npcStrike: [rules.dogs.FISTS, wielder],
    passesGate: [1, 2],
    passesTest: [3, 9],
    pointsAbove: [17, 16],
    priceFrom: [faces],
    hasDice: [amount],
    fillFormula: ["1d6 + @level", { level: 2 }],
    readFormula: ["1d6 + @level", { level: 2 }, () => 2],
    recoils: [{ recoil: 4 }, "heavy"],
    snailsCarried: [[part], 0],
    sumOf: [[part]],
    sunderedTier: ["heavy", 1],
    testOdds: [9, [amount]],
    testScore: ["str", 9, { penalty: 2, effects: 0, modifier: 0 }],
    usesFrom: [2, 1, 3],
    writeFormula: [amount],
  },
};

/** Gives what a call returned or threw, and stops it if it runs on. A rule that yields is run to its end. */
function outcomeOf(rule, given) {
  const call = () => {
    const result = rule(...given);
    return result?.next ? [...result] : result;
  };
  try {
    return { result: runInNewContext("call()", { call }, { timeout: PATIENCE_MS }) };
  } catch (error) {
    return { error };
  }
}

// The rules trust the types of their arguments, so nonsense may give nonsense. It must not freeze a browser.
test.each(["toads", "dogs"])("every rule of %s ends at once on odd values, and alters no argument", (game) => {
  const all = Object.entries<any>(rules[game]).filter(([, rule]) => typeof rule === "function");
  expect(Object.keys(SOUND[game]).sort()).toEqual(all.map(([name]) => name).sort());

  const faults = [];
  for (const [name, rule] of all) {
    expect(outcomeOf(rule, SOUND[game][name]).error, name).toBeUndefined();
    for (const { path, value, spoilt } of spoilings(SOUND[game][name], ODD_VALUES)) {
      const before = JSON.stringify(spoilt);
      const { error } = outcomeOf(rule, spoilt);
      const place = `${name}: ${path.join(".")} = ${String(value).slice(0, 10)}`;
      if (error?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT") faults.push(`${place} never ends`);
      if (JSON.stringify(spoilt) !== before) faults.push(`${place} is altered`);
    }
  }
  expect(faults).toEqual([]);
});
