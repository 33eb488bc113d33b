import morphdom from "morphdom";
import { dataOf, isEditing } from "./dom";

/** The markup that each editor came from, before Foundry built its insides. */
const drawnAs = new WeakMap<Element, string>();

function isInput(element: Element): element is HTMLInputElement {
  return element.localName === "input" || element.localName === "textarea";
}

/**
 * Redraws a window's parts in place, so that focus, scrolling, half-typed text, open rows, an open editor and
 * a click under way all outlive someone else's change. Tells whether it could: the parts must be there already.
 */
export function patchParts(parts: Record<string, HTMLElement>, content: HTMLElement): boolean {
  const drawn = [...content.querySelectorAll<HTMLElement>("[data-application-part]")];
  const pairs = drawn.map((old) => ({ old, fresh: parts[old.dataset.applicationPart ?? ""] }));
  if (pairs.filter(({ fresh }) => fresh).length !== Object.keys(parts).length) return false;
  // The focused element comes last, after everything around it.
  const trail = [...content.querySelectorAll<HTMLElement>(":focus-within")];
  for (const { old, fresh } of pairs) if (fresh) patch(old, fresh);
  if (!content.matches(":focus-within")) refocus(trail);
  return true;
}

/** A control that has gone leaves the focus to what held it, never to a neighbour that a second Enter would press. */
function refocus(trail: HTMLElement[]): void {
  const heir = trail.findLast((element) => element.isConnected && !element.matches(":disabled"));
  if (heir && heir.tabIndex < 0) heir.tabIndex = -1;
  heir?.focus({ preventScroll: true });
}

function patch(root: HTMLElement, next: HTMLElement): void {
  const editors: [HTMLElement, HTMLElement][] = [];
  morphdom(root, next, {
    getNodeKey: (node) => dataOf(node, "key") ?? ("id" in node ? node.id : undefined),
    onBeforeElUpdated(old, fresh) {
      // A row without fields has no state but its markup.
      if (old.dataset.key && old.isEqualNode(fresh) && !old.querySelector("input, select, textarea")) return false;
      // Foundry builds an editor's insides itself, so it is swapped whole or left alone.
      if (old.localName === "prose-mirror") {
        if (!isEditing(old) && drawnAs.get(old) !== fresh.outerHTML) editors.push([old, fresh]);
        return false;
      }
      if (old.matches('[tabindex="-1"]:focus')) fresh.tabIndex = -1;
      if (old.localName === "details") fresh.toggleAttribute("open", old.hasAttribute("open"));
      if (isInput(old) && isInput(fresh) && old.value !== old.defaultValue) {
        const unsaved = old.matches(":focus") || old.defaultValue === fresh.defaultValue;
        if (unsaved) fresh.value = old.value;
      }
      return true;
    },
  });
  for (const [old, fresh] of editors) {
    drawnAs.set(fresh, fresh.outerHTML);
    old.replaceWith(fresh);
  }
}
