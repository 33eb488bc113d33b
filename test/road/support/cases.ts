import { beforeAll, beforeEach, describe } from "vitest";
import { openTable, type Saved, type Table } from "./table";

/** Runs tests in both generations, each in an empty world. They share a table, so they must leave its seats as they are. */
export function inBothGenerations(tests: (table: () => Table) => void): void {
  describe.each([13, 14] as const)("on v%i", (generation) => {
    let table: Table;
    let empty: Saved;
    beforeAll(async () => {
      table = await openTable({ generation });
      empty = await table.save();
    });
    beforeEach(() => table.reset(empty));
    tests(() => table);
  });
}

/** Undoes cards in the order given, and then tries once more those that were refused. */
export async function undoInOrder(...cards: any[]): Promise<void> {
  const refused = [];
  for (const card of cards) if (!(await card.undo())) refused.push(card);
  for (const card of refused) await card.undo();
}
