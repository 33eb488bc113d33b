import { closest } from "./dom";
import { game } from "./state";
import { refuse } from "./strict";

interface Keybinding {
  editable?: { key: string; modifiers?: string[] }[];
  restricted?: boolean;
  onDown?: (context: { event: KeyboardEvent }) => unknown;
}

const actions = new Map<string, Keybinding>();

addEventListener("keydown", (event) => {
  if (closest(event, "input, select, textarea, [contenteditable]")) return;
  const held = ["Alt", "Control", "Shift"].filter((modifier) => event.getModifierState(modifier)).join();
  for (const { editable = [], restricted, onDown } of actions.values()) {
    const matches = editable.some(
      ({ key, modifiers = [] }) => key === event.code && modifiers.toSorted().join() === held,
    );
    if (matches && (!restricted || game.user.isGM) && onDown?.({ event })) event.preventDefault();
  }
});

export const keybindings = {
  actions,
  register(namespace: string, action: string, binding: Keybinding): void {
    if (game._documentsReady) refuse("Keybindings must be registered during init.");
    actions.set(`${namespace}.${action}`, binding);
  },
};
