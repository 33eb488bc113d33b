import { DialogV2 } from "../apps/dialog";
import { formGroup, h } from "../core/dom";
import { CONFIG } from "../core/state";
import { refuse } from "../core/strict";

/** Where this client's faces come from, when not from chance. */
export const supply = { queued: [] as number[], byHand: false };

export function nextFace(faces: number): number {
  const face = supply.queued.shift() ?? Math.ceil((1 - CONFIG.Dice.randomUniform()) * faces);
  return face >= 1 && face <= faces ? face : refuse(`A ${face} was queued, but the die rolled is a d${faces}.`);
}

/** Asks for the faces of real dice. Those left blank, or all if the window is closed, are rolled as usual. */
export async function askForFaces(dice: number[]): Promise<(number | null)[]> {
  const inputs = dice.map((faces, index) =>
    formGroup(`Die ${index + 1} (d${faces})`, h("input", { type: "number", name: `die${index}`, min: 1, max: faces })),
  );
  const entered = await DialogV2.input({
    window: { title: "Enter your dice" },
    classes: ["roll-resolver"],
    content: h("div", {}, ...inputs),
    ok: { label: "Submit" },
  });
  return entered ? Object.values(entered as Record<string, number | null>) : [];
}
