import { phrase } from "../../core/foundry/text";
import { add } from "../../core/road/changes/changes";
import type { Behaviour } from "./registry";

export const makeItem: Behaviour = {
  id: "makeItem",
  label: "DOGS.Behaviour.makeItem",
  settings: ["makes"],
  affect(target, { item, input }) {
    const name = input.name || item.system.makes || item.name;
    return {
      text: phrase("DOGS.Power.Row.Made", { name }),
      tone: "good",
      changes: [add(target, "Item", { name, type: "possession", img: item.img })],
    };
  },
};
