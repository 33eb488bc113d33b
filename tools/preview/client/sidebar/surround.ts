import type { Data } from "../../shared/data";
import { SEATS, userId } from "../../shared/users";
import { ApplicationV2 } from "../apps/application";
import { DragDrop } from "../apps/drag-drop";
import { TextEditor } from "../apps/text-editor";
import { h, icon, iconButton, select } from "../core/dom";
import { Hooks } from "../core/hooks";
import { i18n } from "../core/i18n";
import { game } from "../core/state";
import { generation } from "../core/strict";

const UNFRAMED = { tag: "aside", window: { frame: false, positioned: false } };

export function setTheme(theme: string): void {
  document.body.classList.remove("theme-light", "theme-dark");
  document.body.classList.add(`theme-${theme}`);
}

/** Says what this page is, and switches user and theme. */
export class Players extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = { ...UNFRAMED, id: "players" };

  override _renderHTML(): Promise<HTMLElement[]> {
    const seats = Object.keys(SEATS).flatMap((seat) => {
      const user = game.users.get(userId(seat));
      return user ? [{ seat, user }] : [];
    });
    const labels = Object.fromEntries(
      seats.map(({ seat, user }) => [seat, user.name + (user.active && !user.isSelf ? " (online)" : "")]),
    );
    const users = select(
      { "aria-label": "Play as", onchange: () => (location.search = `?user=${users.value}`) },
      labels,
      seats.find(({ user }) => user.isSelf)?.seat,
    );
    const onclick = (): unknown =>
      game.settings.set("core", "previewTheme", document.body.matches(".theme-dark") ? "light" : "dark");
    return Promise.resolve([
      h("span", {}, `Preview host, standing in for v${generation}`),
      users,
      iconButton("Switch theme", "fa-circle-half-stroke", { onclick }),
    ]);
  }
}

export class Hotbar extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = { ...UNFRAMED, id: "hotbar" };

  override _renderHTML(): Promise<HTMLElement[]> {
    const slots = Array.from({ length: 10 }, (_, index) => {
      const slot = String(index + 1);
      const macro = game.macros.get(game.user.hotbar[slot]);
      const attributes = {
        type: "button",
        class: "slot",
        "data-slot": slot,
        "aria-label": macro?.name ?? `Empty slot ${slot}`,
        "data-tooltip-text": macro?.name,
      };
      const element = h(
        "button",
        { ...attributes, onclick: () => macro?.execute() },
        macro ? h("img", { src: macro.img, alt: "" }) : slot,
      );
      new DragDrop({ callbacks: { drop: (event) => this.#drop(TextEditor.getDragEventData(event), slot) } }).bind(
        element,
      );
      return element;
    });
    return Promise.resolve(slots);
  }

  async #drop(data: Data, slot: string): Promise<void> {
    if (!Hooks.call("hotbarDrop", this, data, slot) || !data.uuid) return;
    const { documentClass } = game.macros;
    const dropped = await documentClass.fromDropData(data);
    const opener = {
      type: "script",
      name: dropped.name,
      command: `(await fromUuid("${dropped.uuid}")).sheet.render({ force: true });`,
    };
    const isMacro = dropped.documentName === "Macro";
    const [macro = null] =
      isMacro && !dropped.pack
        ? [dropped]
        : await documentClass.createDocuments([isMacro ? dropped.toObject() : opener]);
    await game.user.assignHotbarMacro(macro, slot);
  }
}

interface Tool {
  name: string;
  title: string;
  icon: string;
  visible?: boolean;
  onChange?: (event: Event, active: boolean) => unknown;
}

/** Only the tools that a system adds to the token controls. */
export class SceneControls extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = { ...UNFRAMED, id: "scene-controls" };
  controls = { tokens: { name: "tokens", tools: {} as Record<string, Tool> } };

  override _renderHTML(): Promise<HTMLElement[]> {
    this.controls.tokens.tools = {};
    Hooks.callAll("getSceneControlButtons", this.controls);
    const tools = Object.values(this.controls.tokens.tools).filter(({ visible }) => visible !== false);
    return Promise.resolve(
      tools.map((tool) => {
        const label = i18n.localize(tool.title);
        const attributes = {
          type: "button",
          class: "icon",
          "data-tool": tool.name,
          "aria-label": label,
          "data-tooltip-text": label,
        };
        return h("button", { ...attributes, onclick: (event) => tool.onChange?.(event, true) }, icon(tool.icon));
      }),
    );
  }
}
