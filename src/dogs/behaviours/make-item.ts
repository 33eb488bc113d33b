import { add } from "../../core/changes/changes";
import { phrase } from "../../core/text";
import type { Conduct } from "./registry";

export const makeItem: Conduct = {
  affect(target, { item, input }) {
    const name = input.name || item.system.makes || item.name;
    return {
      text: phrase("DOGS.Power.Row.Made", { name }),
      tone: "good",
      changes: [add(target, "Item", { name, type: "possession", img: item.img })],
    };
  },
};
