import { defaultToken } from "../../../src/core/rules/tokens";
import { iconPath } from "../icons";
import { merge, type Tree } from "../tree";
import type { Entry } from "./entries";

const ACTOR_TYPES: Record<string, { character: boolean; bar: string }> = {
  toad: { character: true, bar: "woundsLeft" },
  monster: { character: false, bar: "woundsLeft" },
  dog: { character: true, bar: "hp" },
  npc: { character: false, bar: "hp" },
};

/** An import keeps its own token settings, so entries carry those that a new actor would get. */
export function prototypeTokenOf({ name, type = "", icon = "", prototypeToken = {} }: Entry): Tree {
  const kind = ACTOR_TYPES[type];
  return merge({ name, ...(kind && defaultToken(kind, iconPath(icon))) }, prototypeToken);
}
