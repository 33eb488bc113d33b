import type { Data } from "../../shared/data";
import { ApplicationV2 } from "../apps/application";
import { UNFRAMED, type AppOptions, type RenderOptions } from "../apps/options";
import { h, iconButton } from "../core/dom";
import { game } from "../core/state";

const TABS = {
  chat: ["Chat", "fa-comments"],
  combat: ["Combat", "fa-shield-halved"],
  actors: ["Actors", "fa-user"],
  items: ["Items", "fa-suitcase"],
  journal: ["Journal", "fa-book-open"],
  tables: ["Tables", "fa-table-list"],
  compendium: ["Compendiums", "fa-book-atlas"],
  settings: ["Settings", "fa-gears"],
} as const;

class Sidebar extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = { ...UNFRAMED, id: "sidebar" };
  override tabGroups = { primary: "chat" };

  /** Each tab's application takes the place of its empty section. */
  override _renderHTML(): Promise<HTMLElement[]> {
    const buttons = Object.entries(TABS).map(([tab, [label, symbol]]) =>
      iconButton(label, symbol, {
        class: tab === "chat" ? "icon active" : "icon",
        "aria-pressed": String(tab === "chat"),
        "data-action": "tab",
        "data-group": "primary",
        "data-tab": tab,
      }),
    );
    const sections = Object.keys(TABS).map((id) => h("section", { id }));
    return Promise.resolve([
      h("nav", { id: "sidebar-tabs", class: "tabs", "aria-label": "Sidebar" }, ...buttons),
      h("div", { id: "sidebar-content" }, ...sections),
    ]);
  }

  /** Tabs inside the sidebar's tabs are their own applications' business. */
  override changeTab(tab: string, group: string): void {
    if (tab in TABS) super.changeTab(tab, group);
  }

  expand(): void {
    /* The preview's sidebar never collapses. */
  }
}

export const sidebar = new Sidebar();

export class AbstractSidebarTab extends ApplicationV2 {
  static tabName = "";
  static override DEFAULT_OPTIONS: Data = { ...UNFRAMED, tag: "section", classes: ["tab", "sidebar-tab"] };
  declare ["constructor"]: typeof AbstractSidebarTab;

  activate(): void {
    sidebar.changeTab(this.id, "primary");
  }

  override _initializeApplicationOptions(given: Data): AppOptions {
    const { tabName } = this.constructor;
    return super._initializeApplicationOptions({ id: tabName, classes: [`${tabName}-sidebar`], ...given });
  }

  override async _prepareContext(options: RenderOptions): Promise<Data> {
    return { ...(await super._prepareContext(options)), user: game.user };
  }

  override async _onFirstRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    Object.assign(this.element.dataset, { tab: this.id, group: "primary" });
    this.element.classList.toggle("active", sidebar.tabGroups.primary === this.id);
  }
}
