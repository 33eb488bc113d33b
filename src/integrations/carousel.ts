import { hooks } from "../core/foundry/hooks";

interface Dock {
  combat: unknown;
  _closed?: boolean;
  setupCombatants(): void;
}

function isDock(value: unknown): value is Dock {
  return value instanceof Object && "setupCombatants" in value;
}

/** Carousel Combat Tracker sorts when a combatant is updated, but our ranks travel in the Combat's own update. */
export function keepCarouselInOrder(): void {
  hooks.on("updateCombat", (combat: unknown, changed: object) => {
    if (!("combatants" in changed && "combatDock" in ui)) return;
    const dock = ui.combatDock;
    if (isDock(dock) && dock.combat === combat && !dock._closed) dock.setupCombatants();
  });
}
