import { carried } from "./documents";
import { api, host } from "./host";
import { lead } from "./world";

/** States that a GM puts the world in, so that a button is there to press. */

export function wound(): Promise<unknown> {
  return lead("toad").update({ "system.wounds.cut": { value: 2, persistent: false, fight: "" } });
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
