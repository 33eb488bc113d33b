import fc from "fast-check";
import { describe, expect, it } from "vitest";
import * as rules from "../../../src/toads/rules";

const wound = (value, marks = {}) => ({ value, circled: false, persistent: false, rested: 0, faced: false, ...marks });
const values = (wounds) => wounds.map(({ value }) => value);

describe("a blow", () => {
  it.each([
    [4, 3, 2, 8],
    [4, 6, 2, null],
    [3, 3, 1, 3],
    [2, 3, 1, null],
    [0, 0, 2, null],
  ])("of %i against %i, times %i, wounds for %j", (sum, threshold, multiplier, value) =>
    expect(rules.woundFrom(sum, { threshold, multiplier })).toBe(value),
  );

  it.each([
    [7, 3, 2, 6],
    [7, 6, 2, null],
    [1, 0, 2, null],
    [5, 0, 1, 2],
  ])("of %i spreads against %i, times %i, for %j", (sum, threshold, multiplier, value) =>
    expect(rules.spreadWoundFrom(sum, { threshold, multiplier })).toBe(value),
  );

  it("takes its traits from all of its tags, and only the best armour", () => {
    const { devious, harmful, heavy, light, spread } = rules.TAGS;
    expect(rules.traitsOf([light, heavy, harmful, devious, spread])).toEqual({
      attackSkill: "conceal",
      multiplier: 2,
      threshold: 6,
      precise: false,
      ranged: false,
      spread: true,
    });
  });

  it("kills a weak monster at one wound, an ordinary one at three, and a boss never", () => {
    const deaths = (kind) => [0, 1, 2, 3].map((count) => rules.diesOfWounds(kind, count));
    expect(deaths("weak")).toEqual([false, true, true, true]);
    expect(deaths("normal")).toEqual([false, false, false, true]);
    expect(deaths("boss")).toEqual([false, false, false, false]);
  });
});

describe("neighbours", () => {
  const at = (x, y, size = 1) => ({ x, y, width: size, height: size });

  it.each([
    [at(1, 0), true],
    [at(-1, -1), true],
    [at(1.4, 0), true],
    [at(1.5, 0), false],
    [at(0, 2), false],
    [at(-3, 1, 3), true],
    [at(-3, 0, 2), false],
    [{ ...at(1, 0), elevation: 1 }, true],
    [{ ...at(1, 0), elevation: 2 }, false],
    [{ ...at(1, 0), elevation: -2 }, false],
    [{ ...at(1, 0, 2), elevation: -2 }, true],
  ])("of a token at the origin: %j is %s", (other, adjacent) =>
    expect([rules.areAdjacent(at(0, 0), other), rules.areAdjacent(other, at(0, 0))]).toEqual([adjacent, adjacent]),
  );
});

describe("Recover", () => {
  it.each([
    ["a", "a", "turn"],
    ["a", "", "free"],
    ["a", "b", null],
    ["", "a", null],
    ["", "", null],
  ])("reaches a wound of fight %j, during fight %j, by %j", (dealtIn, fightNow, way) =>
    expect(rules.recoveryFor(wound(2), dealtIn, fightNow)).toBe(way),
  );

  it("never reaches a circled wound", () => {
    expect(rules.recoveryFor(wound(2, { circled: true }), "a", "a")).toBeNull();
  });
});

describe("the death table", () => {
  it.each([
    [2, "surge"],
    [5, "surge"],
    [6, "shaken"],
    [9, "shaken"],
    [10, "shattered"],
    [13, "shattered"],
    [14, "broken"],
    [17, "broken"],
    [18, "dead"],
    [42, "dead"],
  ])("reads %i as %s", (total, fate) => expect(rules.fateOf(total)).toBe(fate));

  it("adds the largest wound, circled or not", () => {
    expect(rules.largestWound([wound(2), wound(9, { circled: true }), wound(4)])).toBe(9);
  });

  it("clears what each row says", () => {
    const wounds = [wound(2), wound(5), wound(3)];
    expect(values(rules.clearedBy("surge", wounds))).toEqual([2, 3]);
    expect(values(rules.clearedBy("shaken", wounds))).toEqual([5]);
    expect(values(rules.clearedBy("shattered", wounds))).toEqual([2, 3]);
    expect(values(rules.clearedBy("broken", wounds, wounds[0]))).toEqual([5, 3]);
    expect(rules.clearedBy("dead", wounds)).toEqual([]);
  });

  it("clears the greatest uncircled wound of the shaken", () => {
    expect(values(rules.clearedBy("shaken", [wound(8, { circled: true }), wound(2), wound(3)]))).toEqual([3]);
  });

  it("counts one of two tied wounds, to the character's benefit", () => {
    const [poison, clean, circled] = [wound(4, { persistent: true }), wound(4), wound(4, { circled: true })];
    expect(rules.clearedBy("surge", [poison, clean])).toEqual([poison]);
    expect(rules.clearedBy("shaken", [clean, poison])).toEqual([poison]);
    expect(rules.clearedBy("surge", [poison, clean, circled])).toEqual([poison, clean]);
  });

  it("never clears a circled wound, nor every wound", () => {
    const any = fc.record({ value: fc.integer({ min: 1, max: 9 }), circled: fc.boolean(), persistent: fc.boolean() });
    const holds = (marks, fate) => {
      const wounds = marks.map((mark) => wound(mark.value, mark));
      const cleared = rules.clearedBy(fate, wounds, wounds[0]);
      return cleared.length < wounds.length && cleared.every(({ circled }) => !circled);
    };
    const fates = fc.constantFrom(...rules.DEATH_TABLE.map(({ result }) => result));
    fc.assert(fc.property(fc.array(any, { minLength: 3, maxLength: 5 }), fates, holds), { seed: 1 });
  });

  it("is owed at three wounds, and again only after a new one", () => {
    const faced = [1, 2, 3].map((value) => wound(value, { faced: true }));
    expect(rules.owesDeathRoll([wound(1), wound(2)])).toBe(false);
    expect(rules.owesDeathRoll([wound(1), wound(2), wound(3)])).toBe(true);
    expect(rules.owesDeathRoll(faced)).toBe(false);
    expect(rules.owesDeathRoll([...faced, wound(1)])).toBe(true);
  });

  it("stands up only a surge, and shatters only skills above 1", () => {
    expect(rules.DEATH_TABLE.filter(({ result }) => !rules.staysDown(result))).toEqual([{ upTo: 5, result: "surge" }]);
    expect(rules.skillsToLose((skill) => (skill === "seek" ? 2 : 1))).toEqual(["seek"]);
  });
});

describe("days passing", () => {
  const stay = { days: 7, rests: true, hones: false, honingIsRest: false, festering: true };
  const poison = wound(4, { persistent: true });

  function follow(start, changes, throws = []) {
    const course = rules.courseOf(start, { ...stay, ...changes });
    const asked = [];
    let step = course.next();
    while (!step.done) step = course.next(throws[asked.push(step.value) - 1]);
    return { left: step.value, asked };
  }

  it("removes a wound after as many days of rest as its value, and keeps progress", () => {
    const { left } = follow(wound(5), { days: 4 });
    expect([left.rested, rules.restNeeded(left)]).toEqual([4, 1]);
    expect(follow(left, { days: 1 }).left).toBeNull();
  });

  it("leaves a circled wound alone, poisoned or not", () => {
    const circled = wound(2, { circled: true, persistent: true });
    expect(follow(circled, {})).toEqual({ left: circled, asked: [] });
  });

  it("rolls poison each day against its latest value, until it is gone", () => {
    const throws = [
      [4, 4, 6],
      [1, 1, 1],
      [4, 5, 6],
    ];
    expect(follow(poison, { rests: false }, throws)).toEqual({ left: null, asked: [4, 8, 3] });
  });

  it("rolls poison before that day's rest", () => {
    const nearlyRested = { ...poison, rested: 3 };
    expect(follow(nearlyRested, { days: 1 }, [[4, 4, 4]]).left).toMatchObject({ value: 12, rested: 4 });
    expect(follow(nearlyRested, { days: 1, festering: false })).toEqual({ left: null, asked: [] });
  });

  it("counts a week of honing as rest only when the referee says so", () => {
    expect(rules.restDays({ ...stay, days: 9, hones: true })).toBe(2);
    expect(rules.restDays({ ...stay, days: 9, hones: true, honingIsRest: true })).toBe(9);
    expect([6, 7].map((days) => rules.completesHoning({ ...stay, days, hones: true }))).toEqual([false, true]);
  });

  it.each([
    [" 7 ", 7],
    [1000, 1000],
    ["1,000", 1000],
    ["+3", 3],
    [1001, null],
    [0, null],
    [-1, null],
    ["2.5", null],
    ["2,5", null],
    ["week", null],
    ["", null],
    [NaN, null],
  ])("reads the span %j as %j", (typed, days) => expect(rules.readSpan(typed)).toBe(days));
});
