import "./styles/host.css";
import { detach } from "./apps/detach";
import { boot } from "./boot";
import { shown } from "./canvas/canvas";
import { configure } from "./config";
import { settled } from "./core/activity";
import { ask, welcome } from "./core/connection";
import { ui } from "./core/state";
import { supply } from "./dice/faces";
import { exposeGlobals } from "./namespace";

/** The page's own controls, for tests and the curious. A system never sees them. */
const preview = {
  /** By `DOMContentLoaded` the system's and the modules' scripts have run, and have registered their hooks. */
  booted: new Promise((resolve) => addEventListener("DOMContentLoaded", resolve)).then(() => welcome).then(boot),
  /** Fixes the next faces that this client rolls. */
  queueDice(faces: number[]): void {
    supply.queued.push(...faces);
  },
  get queuedDice(): number[] {
    return [...supply.queued];
  },
  /** Asks for every roll's faces in a window, as Foundry does for someone who rolls real dice. */
  enterDiceByHand(byHand = true): void {
    supply.byHand = byHand;
  },
  detach,
  /** Every text that has floated over the map in this tab, and every ping. */
  floatingTexts: shown.texts,
  pings: shown.pings,
  get notifications(): { type: string; message: string }[] {
    return ui.notifications.log;
  },
  /** Resolves once this client has heard all that the server has sent it, and has nothing left to do. */
  async idle(): Promise<void> {
    await settled();
    await ask("ping", null);
    await settled();
  },
};

configure();
exposeGlobals();
Object.assign(globalThis, { preview });
