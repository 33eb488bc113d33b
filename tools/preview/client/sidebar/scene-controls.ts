import type { Data } from "../../shared/data";
import { ApplicationV2 } from "../apps/application";
import { UNFRAMED } from "../apps/options";
import { iconButton } from "../core/dom";
import { Hooks } from "../core/hooks";
import { i18n } from "../core/i18n";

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

  override _renderHTML(): Promise<HTMLElement[]> {
    const tools: Record<string, Tool> = {};
    Hooks.callAll("getSceneControlButtons", { tokens: { name: "tokens", tools } });
    const shown = Object.values(tools).filter(({ visible }) => visible !== false);
    return Promise.resolve(
      shown.map(({ name, title, icon, onChange }) =>
        iconButton(i18n.localize(title), icon, { "data-tool": name, onclick: (event) => onChange?.(event, true) }),
      ),
    );
  }
}
