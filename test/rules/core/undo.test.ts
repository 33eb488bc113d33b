import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { Batch } from "../../../src/core/road/changes/batch";
import { adjust, cancel, set, unset } from "../../../src/core/road/changes/changes";
import { worldLedgers } from "../../../src/core/road/changes/ledger";
import { noReceipts, receiptFor, RECEIPTS_KEPT } from "../../../src/core/road/changes/receipts";

vi.stubGlobal("game", { i18n: { format: (key) => key } });

const START = { hp: 6, ticked: false, wounds: { old: { value: 2 } } };
const GM = { isGM: true };

function holder() {
  const ledger = {
    uuid: "holder",
    writable: true,
    writes: 0,
    data: structuredClone(START),
    receipts: noReceipts(),
    read: () => structuredClone(ledger.data),
    async save(_before, data, receipts) {
      Object.assign(ledger, JSON.parse(JSON.stringify({ data, receipts })), { writes: ledger.writes + 1 });
    },
  };
  worldLedgers.set(ledger.uuid, ledger);
  return ledger;
}

async function apply(key, changes, at = 1) {
  const batch = new Batch({ at, dice: true });
  batch.apply(key, changes);
  await batch.save();
}

async function undo(key, user = GM) {
  const batch = new Batch({ at: 1, dice: true });
  batch.undo(key, ["holder"], user);
  await batch.save();
}

const amount = fc.integer({ min: 1, max: 12 });
const damage = amount.map((by) => (target) => adjust(target, "hp", -by));
const wound = amount.map((value) => (target, id) => set(target, `wounds.${id}`, { value }));
const anyChange = fc.oneof(
  damage,
  wound,
  amount.map((by) => (target) => adjust(target, "hp", by, { max: 8 })),
  amount.map((to) => (target) => set(target, "hp", to)),
  fc.boolean().map((to) => (target) => set(target, "ticked", to)),
  fc.constant((target) => unset(target, "wounds.old")),
);

test("undoing in reverse order restores the start", async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(fc.array(anyChange, { maxLength: 3 }), { maxLength: 12 }), async (rows) => {
      const target = holder();
      for (const [i, row] of rows.entries())
        await apply(
          `row${i}`,
          row.map((change, j) => change(target, `w${i}x${j}`)),
        );
      for (const i of [...rows.keys()].reverse()) await undo(`row${i}`);
      expect(target.data).toEqual(START);
    }),
  );
});

test("damage and wounds undo in any order", async () => {
  const shuffled = fc
    .array(fc.oneof(damage, wound), { minLength: 1, maxLength: 12 })
    .chain((rows) => fc.tuple(fc.constant(rows), fc.shuffledSubarray([...rows.keys()], { minLength: rows.length })));
  await fc.assert(
    fc.asyncProperty(shuffled, async ([rows, order]) => {
      const target = holder();
      for (const [i, change] of rows.entries()) await apply(`row${i}`, [change(target, `w${i}`)]);
      expect(target.data).not.toEqual(START);
      for (const i of order) await undo(`row${i}`);
      expect(target.data).toEqual(START);
    }),
  );
});

test("a row applies once, in one write with its receipt", async () => {
  const target = holder();
  const changes = [adjust(target, "hp", -3), set(target, "ticked", true)];
  await apply("hit", changes);
  await apply("hit", changes);
  expect([target.data.hp, target.data.ticked, target.writes]).toEqual([3, true, 1]);
});

test("undo gives back only what really moved, and never passes a limit", async () => {
  const target = holder();
  await apply("heal", [adjust(target, "hp", 5, { max: 8 })]);
  await undo("heal");
  expect(target.data.hp).toBe(6);
  await apply("hit", [adjust(target, "hp", -3, { max: 8 })]);
  target.data.hp = 7;
  await undo("hit");
  expect(target.data.hp).toBe(8);
});

test("undo changes nothing once the wound is gone", async () => {
  const target = holder();
  await apply("hit", [set(target, "wounds.fresh", { value: 4 }), adjust(target, "hp", -1)]);
  delete target.data.wounds.fresh;
  await expect(undo("hit")).rejects.toThrow("ChangedSince");
  expect(target.data.hp).toBe(5);
});

test("a player cannot undo a receipt that came from dice", async () => {
  const target = holder();
  await apply("hit", [adjust(target, "hp", -3)]);
  await expect(undo("hit", { isGM: false })).rejects.toThrow("GmUndoes");
});

test("cancelling takes a row back once, and undoing that restores it", async () => {
  const target = holder();
  await apply("hit", [adjust(target, "hp", -3)]);
  const dodge = cancel({ key: "hit", holders: ["holder"] });
  await apply("dodge", dodge);
  expect(target.data.hp).toBe(6);
  await expect(apply("again", dodge)).rejects.toThrow("Answered");
  await undo("dodge");
  expect(target.data.hp).toBe(3);
  await undo("hit");
  expect(target.data.hp).toBe(6);
});

test("receipts are bounded, and remember when the dropped ones end", async () => {
  const target = holder();
  for (let at = 1; at <= RECEIPTS_KEPT + 5; at++) await apply(`row${at}`, [adjust(target, "hp", -1)], at);
  expect(target.receipts.kept).toHaveLength(RECEIPTS_KEPT);
  expect(target.receipts.settledAt).toBe(5);
  expect(receiptFor(target.receipts, "row5")).toBeUndefined();
});

test.each(["__proto__.polluted", "constructor.prototype.polluted", "wounds.__proto__"])(
  "an edited receipt cannot reach %s",
  async (path) => {
    const target = holder();
    const steps = [{ kind: "set", path, from: { polluted: true } }];
    target.receipts.kept.push({ key: "forged", state: "applied", at: 1, dice: false, steps });
    await expect(undo("forged")).rejects.toThrow("ChangedSince");
    expect({}.polluted).toBeUndefined();
  },
);
