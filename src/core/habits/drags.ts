import { itemAt } from "../documents/access";
import { giveItem, isCarried } from "./give";
import { TEST_DRAG } from "./hotbar";

interface Sheet {
  actor: Actor.Implementation;
  element: HTMLElement;
  isEditable: boolean;
}

/** Lets `[data-test]` be dragged to the hotbar, and a gift be dropped on a sheet. Call on the sheet's first render. */
export function followDrags(sheet: Sheet): void {
  const { element, actor } = sheet;
  element.addEventListener("dragstart", ({ target, dataTransfer }) => {
    const key = (target as Partial<HTMLElement>).dataset?.test;
    if (key) dataTransfer?.setData("text/plain", JSON.stringify({ type: TEST_DRAG, actor: actor.uuid, key }));
  });

  // Foundry passes on drops only to a sheet that can be edited, and another player's cannot.
  element.addEventListener("dragover", (event) => {
    if (!sheet.isEditable) event.preventDefault();
  });
  element.addEventListener("drop", (event) => {
    if (sheet.isEditable) return;
    event.preventDefault();
    const { uuid } = foundry.applications.ux.TextEditor.implementation.getDragEventData(event) as { uuid?: string };
    const item = itemAt(uuid ?? "");
    if (isCarried(item) && item.parent.uuid !== actor.uuid) void giveItem(item, actor);
  });
}
