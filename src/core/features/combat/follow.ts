import { isActor } from "../../foundry/access";
import { hooks, writesTo } from "../../foundry/hooks";
import { SYSTEM_ID } from "../../foundry/system";

interface Owned {
  parent: Owned | null;
}

function actorBehind(document: Owned | null): Actor.Implementation | null {
  return !document || isActor(document) ? document : actorBehind(document.parent);
}

/** The rows show wounds, gear and effects, which Foundry does not redraw its tracker for. */
export function followCombatants(): void {
  const redraw = foundry.utils.debounce(() => void ui.combat.render(), 20);
  const onChange = (document: Owned): void => {
    // An id also finds an actor that was just deleted, and the unlinked tokens of a sidebar actor.
    const id = actorBehind(document)?.id;
    if (game.combats.viewed?.combatants.some(({ actorId }) => actorId === id)) redraw();
  };
  for (const name of writesTo("Actor", "Item", "ActiveEffect")) hooks.on(name, onChange);
  // A row takes its name and its side from its token, but does not care where that stands.
  hooks.on("updateToken", (_: unknown, changed: object) => ("name" in changed || "disposition" in changed) && redraw());
  hooks.on(`${SYSTEM_ID}.targetsPicked`, redraw);
}
