import { carried } from "./documents";
import { api, host, type Data } from "./host";
import { fighter, lead } from "./world";

/** States that a GM puts the world in, so that a button is there to press. */

const WOUNDS = ["cut", "bite", "burn"];

export function wound(kind: Data = {}): Promise<unknown> {
  return lead("toad").update({ "system.wounds.cut": { value: 2, persistent: false, fight: "", ...kind } });
}

export function woundGravely(): Promise<unknown> {
  const wounds = Object.fromEntries(WOUNDS.map((id) => [id, { value: 2, faced: false }]));
  return lead("toad").update({ "system.wounds": wounds });
}

export async function unwound(): Promise<void> {
  const removals = Object.fromEntries(WOUNDS.map((id) => [`system.wounds.${id}`, host._del]));
  for (const toad of [lead("toad"), fighter("toads")]) await toad.update(removals);
}

export function unload(): Promise<unknown> {
  return carried(lead("dog"), "crossbow").update({ "system.loaded": false });
}

export function failTest(): Promise<unknown> {
  host.preview.queueDice([20]);
  return lead("dog").rollTest("str");
}

export function quote(): unknown {
  return api("actions.quotePrice", { category: "tool", price: 5 });
}
