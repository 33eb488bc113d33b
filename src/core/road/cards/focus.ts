import { elementOf } from "../../windows/dom";

/** Foundry redraws a message by replacing it, which would send a keyboard user back to the top of the page. */
export function keepFocus(entry: HTMLElement): void {
  entry.addEventListener("focusin", (event) => {
    const [control, log] = [elementOf(event), entry.parentElement];
    if (!log || !control.matches(":focus-visible")) return;
    const watch = new MutationObserver(() => {
      if (control.matches(":focus")) return;
      watch.disconnect();
      const redrawn = log.querySelector(`[data-message-id="${entry.dataset.messageId ?? ""}"]`);
      if (redrawn && !entry.isConnected) successor(control, redrawn)?.focus({ preventScroll: true });
    });
    watch.observe(log, { childList: true });
    // Some browsers also blur what they remove, and then the observer, which runs first, must still see it.
    control.addEventListener("blur", () => setTimeout(() => watch.disconnect()), { once: true });
  });
}

/** The same button or, once that is gone, the card: a key held down must not go on to press Undo. */
function successor({ dataset }: HTMLElement, entry: Element): HTMLElement | null {
  const buttons = [...entry.querySelectorAll<HTMLElement>("[data-verb]")];
  const twin = buttons.find((button) => ["verb", "row", "value"].every((key) => button.dataset[key] === dataset[key]));
  const card = entry.querySelector<HTMLElement>(".dt-card");
  card?.setAttribute("tabindex", "-1");
  return twin ?? card;
}
