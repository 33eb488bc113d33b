import { isData, same, type Data } from "../../foundry/data";
import { idOf } from "../../foundry/ids";
import { Refusal, refuse } from "../../foundry/refusal";
import type { Change } from "./changes";
import type { Draft } from "./draft";
import { file, receiptFor, reversed, type Receipt, type Step } from "./receipts";

/** The object that holds the last key of a path. A receipt's owner can edit it, so only own keys are followed. */
function locate(draft: Draft, path: string): [Data, string] {
  const keys = path.split(".");
  const last = keys.pop() ?? "";
  const parent = keys.reduce<unknown>((at, key) => isData(at) && Object.hasOwn(at, key) && at[key], draft.data);
  return isData(parent) && !(last in Object.prototype) ? [parent, last] : refuse("DT.Refusal.ChangedSince");
}

function valueAt(draft: Draft, path: string): unknown {
  const [parent, key] = locate(draft, path);
  return parent[key];
}

/** A number that is already past a limit is not pulled back to it. */
function moved(
  from: number,
  { by, min = -Infinity, max = Infinity }: { by: number; min?: number; max?: number },
): number {
  return Math.min(Math.max(from + by, Math.min(min, from)), Math.max(max, from));
}

/** Works out what a change comes to, given the holder as it now stands. */
export function plan(draft: Draft, change: Change, seed: string): Step[] {
  switch (change.kind) {
    case "adjust": {
      const { path, min, max, orElse } = change;
      const from = Number(valueAt(draft, path));
      const by = moved(from, change) - from;
      if (orElse && by !== change.by) throw new Refusal(orElse);
      // The limits take in the starting value, so that undo can always return to it.
      const limits = {
        min: min === undefined ? min : Math.min(min, from),
        max: max === undefined ? max : Math.max(max, from),
      };
      return [{ kind: "adjust", path, by, ...limits }];
    }
    case "set": {
      const from = structuredClone(valueAt(draft, change.path));
      if (!same(from, change.to)) return [{ kind: "set", path: change.path, from, to: change.to }];
      if (change.orElse) throw new Refusal(change.orElse);
      return [];
    }
    case "add":
      return [{ kind: "add", type: change.type, data: { ...change.data, _id: idOf(seed) } }];
    case "remove": {
      const data = draft.embedded(change.type, change.id);
      return data ? [{ kind: "remove", type: change.type, data }] : [];
    }
    case "cancel": {
      const { state = "waiting", steps = [] } = receiptFor(draft.receipts, change.key) ?? {};
      if (state === "cancelled") refuse("DT.Refusal.Answered");
      const takenBack = state === "applied" ? reversed(steps) : [];
      return [...takenBack, { kind: "mark", key: change.key, from: state, to: "cancelled" }];
    }
  }
}

/** Plays one step on a draft, forwards or reversed. It keeps later changes, and refuses where it cannot. */
export function play(draft: Draft, step: Step, card: Pick<Receipt, "at" | "dice">): void {
  switch (step.kind) {
    case "adjust": {
      const [parent, key] = locate(draft, step.path);
      parent[key] = moved(Number(parent[key]), step);
      return;
    }
    case "set": {
      const [parent, key] = locate(draft, step.path);
      const now = parent[key];
      const overtaken = step.to === undefined ? now === undefined : !same(now, step.from) && !same(now, step.to);
      if (overtaken) refuse("DT.Refusal.ChangedSince");
      if (step.to === undefined) Reflect.deleteProperty(parent, key);
      else parent[key] = structuredClone(step.to);
      return;
    }
    case "mark":
      file(draft.receipts, {
        ...card,
        key: step.key,
        steps: [],
        ...receiptFor(draft.receipts, step.key),
        state: step.to,
      });
      return;
    default:
      draft.embed(step.type, step.data._id, step.kind === "add" ? step.data : null);
  }
}
