import { SYSTEM_ID } from "../../foundry/system";
import { openRefereeScreen } from "../referee/screen";

const STOPS = {
  create: '[data-command="character"]',
  opponents: '[data-command="opponents"]',
  party: ".dt-party",
  ask: ".dt-ask",
  rules: '[data-action="rules"]',
};

/** Every stop is on the referee screen, so the tour depends on nothing in Foundry's own interface. */
class WelcomeTour extends foundry.nue.Tour {
  protected override async _preStep(): Promise<void> {
    await super._preStep();
    await openRefereeScreen();
  }
}

export function registerTour(): void {
  const steps = Object.entries(STOPS).map(([id, selector]) => ({
    id,
    selector: `#dt-referee ${selector}`,
    title: `DT.Tour.${id}.Title`,
    content: `DT.Tour.${id}.Text`,
  }));
  const config = { title: "DT.Tour.Title", description: "DT.Tour.Text", display: true, canBeResumed: false, steps };
  game.tours.register(SYSTEM_ID, "welcome", new WelcomeTour({ ...config, namespace: SYSTEM_ID, id: "welcome" }));
}

export function startTour(): unknown {
  return game.tours.get(`${SYSTEM_ID}.welcome`)?.start();
}
