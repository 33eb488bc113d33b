import { isData, type Data } from "../../foundry/data";
import { substanceOf, type Change, type Embedded } from "./changes";
import { keyOf, noReceipts, receiptOf, type Entry, type Receipts, type Stamp, type Step, type Terms } from "./receipts";

/** Format 1 kept a list of rows on each holder, each with what it did and not what it was meant to do. */

type OldState = "waiting" | "applied" | "undone" | "cancelled";

type OldStep =
  | { kind: "adjust"; path: string; by: number; min?: number; max?: number }
  | { kind: "set"; path: string; from?: unknown; to?: unknown }
  | { kind: "add" | "remove"; type: Embedded; data: { _id: string; name?: string } }
  | { kind: "mark"; key: string; from: OldState };

interface OldReceipts {
  kept: { key: string; state: OldState; dice: boolean; steps: OldStep[] }[];
  settledAt: number;
}

interface OldCard {
  stamp: Stamp;
  rows: Omit<Terms, "changes" | "seen">[];
}

/** Finds a card in the chat. The cards lie above the changes, so they supply this. */
export const oldCards: { find: (id: string) => OldCard | undefined } = { find: () => undefined };

function isOld(value: unknown): value is OldReceipts {
  return isData(value) && Array.isArray(value.kept);
}

function changeOf(holder: string, step: OldStep, data: Data): Change {
  switch (step.kind) {
    case "adjust": {
      const { path, by, min, max } = step;
      const upTo = path === "hp.value" && isData(data.hp) ? { path: "hp.max", plus: 0 } : undefined;
      return { holder, kind: "adjust", path, by, min, ...(upTo ? { upTo } : { max }) };
    }
    case "set":
      return { holder, kind: "set", path: step.path, to: step.to };
    case "add":
      return { holder, kind: "add", type: step.type, data: step.data, id: step.data._id };
    case "remove":
      return {
        holder,
        kind: "remove",
        type: step.type,
        id: step.data._id,
        expects: step.type === "Item" ? substanceOf(step.data) : undefined,
      };
    case "mark":
      return { holder, kind: "cancel", key: step.key };
  }
}

/** A count's earlier values are found by taking each step back in turn from the present one. */
function takeBack(step: OldStep, data: Data): Step[] {
  switch (step.kind) {
    case "adjust": {
      const to = Number(foundry.utils.getProperty(data, step.path));
      foundry.utils.setProperty(data, step.path, to - step.by);
      const max = step.path === "hp.value" ? foundry.utils.getProperty(data, "hp.max") : undefined;
      const limit = max === undefined ? [] : [{ path: "hp.max", from: max, to: max }];
      return [...limit, { path: step.path, from: to - step.by, to }];
    }
    case "set":
      return [{ path: step.path, from: step.from, to: step.to }];
    case "mark":
      return [];
    default:
      return [{ path: `${step.type}.${step.data._id}`, [step.kind === "add" ? "to" : "from"]: step.data }];
  }
}

/** Receipts whose cards have left the chat, or that came along with a copy of their holder, are dropped. */
export function upgradedReceipts(old: unknown, holder: { uuid: string; read(): Data }): Receipts {
  const receipts = noReceipts();
  if (!isOld(old)) return receipts;
  // A card of format 1 has seen a count of 0, so it is forgotten wherever anything was.
  receipts.count = receipts.dropped = Number(old.settledAt > 0);

  const data = holder.read();
  const marks = old.kept.flatMap(({ steps }) => steps).filter((step) => step.kind === "mark");
  const upgraded = old.kept.toReversed().flatMap(({ key, state, dice, steps }) => {
    const card = oldCards.find(key.split("-")[0] ?? "");
    const row = card?.rows.find(({ id, holders }) => keyOf(card.stamp.id, id) === key && holders.includes(holder.uuid));
    if (!card || !row) return [];
    // A row that cancelled another also listed that one's steps, reversed.
    const own = steps.some(({ kind }) => kind === "mark") ? steps.filter(({ kind }) => kind === "mark") : steps;
    const uncancelled = state === "cancelled" ? marks.find((mark) => mark.key === key)?.from : state;
    const { id, text, timing, holders } = row;
    const entry: Omit<Entry, "order"> = {
      ...{ id, text, timing, holders, seen: [] },
      state: uncancelled === "applied" || uncancelled === "waiting" ? uncancelled : "undone",
      changes: own.map((step) => changeOf(holder.uuid, step, data)),
      steps:
        state === "applied"
          ? own
              .toReversed()
              .map((step) => takeBack(step, data))
              .toReversed()
              .flat()
          : [],
    };
    return { stamp: { ...card.stamp, dice }, entry };
  });

  for (const { stamp, entry } of upgraded.toReversed()) {
    receiptOf(receipts, stamp).entries.push({ ...entry, order: ++receipts.count });
  }
  return receipts;
}
