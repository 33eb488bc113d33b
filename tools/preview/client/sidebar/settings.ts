import { button, formGroup, h, select } from "../core/dom";
import { i18n } from "../core/i18n";
import type { Setting } from "../core/settings";
import { game } from "../core/state";
import { DataField } from "../data/field";
import { AbstractSidebarTab } from "./sidebar";

function settingRow({ id, name = id, hint = "", type, choices, requiresReload }: Setting): HTMLElement {
  const [namespace = "", key = ""] = id.split(/\.(.*)/);
  const value = game.settings.get(namespace, key);
  const labels = Object.entries(choices ?? (type instanceof DataField ? type.choiceLabels() : {}));
  const onchange = async (): Promise<void> => {
    const [checked, text] = [control.matches(":checked"), control.value];
    await game.settings.set(
      namespace,
      key,
      typeof value === "boolean" ? checked : typeof value === "number" ? Number(text) : text,
    );
    if (requiresReload) location.reload();
  };
  const control =
    labels.length > 0
      ? select(
          { name: id, onchange },
          Object.fromEntries(labels.map(([choice, label]) => [choice, i18n.localize(label)])),
          String(value),
        )
      : h("input", {
          name: id,
          onchange,
          ...(typeof value === "boolean"
            ? { type: "checkbox", checked: value }
            : { type: "text", value: String(value) }),
        });
  return formGroup(i18n.localize(name), control, i18n.localize(hint));
}

/** Foundry keeps the settings themselves in a window; the preview lists them in the tab. */
export class SettingsTab extends AbstractSidebarTab {
  static override tabName = "settings";

  override _renderHTML(): Promise<HTMLElement[]> {
    const { isGM } = game.user;
    const settings = [...game.settings.settings.values()].filter(
      ({ config, scope }) => config && (isGM || scope !== "world"),
    );
    const menus = [...game.settings.menus.values()].filter(({ restricted }) => isGM || !restricted);
    return Promise.resolve([
      h(
        "section",
        { class: "info flexcol" },
        h("h4", { class: "divider" }, game.system.title),
        h("p", { class: "hint" }, `Version ${game.system.version}`),
      ),
      h(
        "section",
        { class: "settings flexcol" },
        h("h4", { class: "divider" }, "Settings"),
        ...menus.map(({ label, type: Menu }) =>
          button(i18n.localize(label), "fa-gear", () => new Menu().render({ force: true })),
        ),
        ...settings.map(settingRow),
      ),
    ]);
  }
}
