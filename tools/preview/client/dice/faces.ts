import { asData } from "../../shared/data";
import { DialogV2 } from "../apps/dialog";
import { formGroup, h } from "../core/dom";
import { CONFIG } from "../core/state";
import { refuse } from "../core/strict";
import type { Die } from "./terms";

/** Where this client's faces come from, when not from chance. */
export const supply: { queued: number[]; byHand: boolean } = { queued: [], byHand: false };

export function nextFace(faces: number): number {
  const face = supply.queued.shift() ?? Math.ceil((1 - CONFIG.Dice.randomUniform()) * faces);
  return face >= 1 && face <= faces ? face : refuse(`A ${face} was queued, but the die rolled is a d${faces}.`);
}

/** Asks for the faces of real dice. Those left blank, or all if the window is closed, are rolled as usual. */
export async function askForFaces(dice: Die[]): Promise<(number | null)[]> {
  const inputs = dice
    .flatMap(({ number, faces }) => Array.from({ length: number }, () => faces))
    .map((faces, index) =>
      formGroup(
        `Die ${index + 1} (d${faces})`,
        h("input", { type: "number", name: `die${index}`, min: 1, max: faces }),
      ),
    );
  const entered = await DialogV2.input({
    window: { title: "Enter your dice" },
    classes: ["roll-resolver"],
    content: h("div", {}, ...inputs),
    ok: { label: "Submit" },
  });
  return Object.values(asData(entered)).map((face) => (typeof face === "number" ? face : null));
}
