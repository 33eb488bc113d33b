import type { Data } from "../../shared/data";
import { refuse } from "../core/strict";

export interface TabGroup {
  tabs: { id: string; label?: string; cssClass?: string }[];
  initial?: string;
  labelPrefix?: string;
}

/** What a template needs to draw a group's tabs, by id. */
export function tabViews(group: string, { tabs, labelPrefix }: TabGroup, chosen: string | undefined): Data {
  return Object.fromEntries(
    tabs.map((tab) => {
      const active = tab.id === chosen;
      const cssClass = [tab.cssClass, active && "active"].filter(Boolean).join(" ");
      return [tab.id, { group, active, ...(labelPrefix && { label: `${labelPrefix}.${tab.id}` }), ...tab, cssClass }];
    }),
  );
}

export function showTab(root: HTMLElement, group: string, tab: string): void {
  const inGroup = `[data-group="${group}"]`;
  if (!root.querySelector(`.tabs ${inGroup}[data-tab="${tab}"]`))
    refuse(`There is no tab "${tab}" in the group "${group}".`);
  for (const each of root.querySelectorAll<HTMLElement>(`.tabs ${inGroup}, .tab${inGroup}`)) {
    const isActive = each.classList.toggle("active", each.dataset.tab === tab);
    if (each.matches(".tabs button")) each.ariaPressed = String(isActive);
  }
}
