import { callIfDefined } from "../core/reflection";

type Permission = (selector: string | null) => boolean;

interface DragDropOptions {
  dragSelector?: string | null;
  dropSelector?: string | null;
  permissions?: { dragstart?: Permission; drop?: Permission };
  callbacks?: Partial<Record<"dragstart" | "dragover" | "drop", (event: DragEvent) => unknown>>;
}

export class DragDrop {
  constructor(readonly options: DragDropOptions = {}) {}

  static get implementation(): typeof DragDrop {
    return DragDrop;
  }

  /** Handlers are assigned rather than added, so binding again after a redraw doubles none. */
  bind(root: HTMLElement): this {
    const { dragSelector = null, dropSelector = null, permissions = {}, callbacks = {} } = this.options;
    const canDrag = permissions.dragstart?.(dragSelector) ?? true;
    const canDrop = permissions.drop?.(dropSelector) ?? true;
    for (const source of dragSelector ? root.querySelectorAll<HTMLElement>(dragSelector) : []) {
      source.draggable = canDrag;
      source.ondragstart = (event) => {
        if (canDrag) callbacks.dragstart?.(event);
        if (event.dataTransfer?.items.length) event.stopPropagation();
      };
    }
    const handle =
      (name: "dragover" | "drop") =>
      (event: DragEvent): void => {
        event.preventDefault();
        callbacks[name]?.(event);
      };
    for (const zone of !dropSelector || root.matches(dropSelector)
      ? [root]
      : root.querySelectorAll<HTMLElement>(dropSelector)) {
      zone.ondragover = canDrop ? handle("dragover") : null;
      zone.ondrop = canDrop ? handle("drop") : null;
    }
    return this;
  }
}

export function setDragData(event: Event, data: unknown): void {
  callIfDefined(event, "dataTransfer.setData", "text/plain", JSON.stringify(data));
}
