import { deepClone, type Data } from "../../shared/data";
import { DataField } from "../data/field";
import { DataModel } from "../data/model";
import { ask, listen } from "./connection";
import { Hooks } from "./hooks";
import { game } from "./state";
import { refuse } from "./strict";
import { watcher } from "./watcher";

export interface Setting {
  id: string;
  name?: string;
  hint?: string;
  scope?: "world" | "client" | "user";
  config?: boolean;
  type?: unknown;
  choices?: Record<string, string>;
  default?: unknown;
  requiresReload?: boolean;
  onChange?: (value: unknown) => unknown;
}

export interface SettingsMenu {
  name: string;
  label: string;
  restricted?: boolean;
  type: new () => { render(options: Data): unknown };
}

function cast({ type }: Setting, value: unknown): unknown {
  if (type instanceof DataField) return type.initialize(type.clean(value), null);
  const primitive = [String, Number, Boolean].find((each) => each === type);
  if (primitive) return value === null || value === undefined ? null : primitive(value);
  if (typeof type === "function" && type.prototype instanceof DataModel) return Reflect.construct(type, [value]);
  return value;
}

export class Settings {
  readonly settings = new Map<string, Setting>();
  readonly menus = new Map<string, SettingsMenu>();
  readonly #stored: Data;

  constructor(stored: Data) {
    this.#stored = stored;
    watcher?.watch(this);
    listen("setting", ({ key, value, userId }) => {
      const hook = key in stored ? "updateSetting" : "createSetting";
      stored[key] = value;
      const [id = "", owner = game.userId] = key.split("@");
      const setting = this.settings.get(id);
      if (setting && owner === game.userId) setting.onChange?.(cast(setting, deepClone(value)));
      Hooks.callAll(hook, { key: id, value }, ...(hook === "updateSetting" ? [{ value }] : []), {}, userId);
    });
  }

  register(namespace: string, key: string, setting: Omit<Setting, "id">): void {
    const id = `${namespace}.${key}`;
    this.settings.set(id, { scope: "client", ...setting, id });
  }

  registerMenu(namespace: string, key: string, menu: SettingsMenu): void {
    this.menus.set(`${namespace}.${key}`, menu);
  }

  get(namespace: string, key: string): unknown {
    const setting = this.#find(namespace, key);
    const place = this.#place(setting);
    const stored: unknown =
      setting.scope === "client" ? JSON.parse(localStorage.getItem(place) ?? "null") : this.#stored[place];
    return cast(setting, deepClone(stored ?? setting.default));
  }

  async set(namespace: string, key: string, given: unknown): Promise<unknown> {
    const setting = this.#find(namespace, key);
    const { type, scope } = setting;
    const value = type instanceof DataField ? type.clean(given) : given;
    const problem = type instanceof DataField && type.problem(value);
    if (problem) refuse(`The setting ${setting.id} ${problem}`);
    if (scope === "client") {
      localStorage.setItem(this.#place(setting), JSON.stringify(value));
      setting.onChange?.(this.get(namespace, key));
    } else {
      if (!game.ready) refuse(`The setting ${setting.id} cannot be set before the game is ready.`);
      await ask("setting", { key: this.#place(setting), value });
    }
    return this.get(namespace, key);
  }

  #find(namespace: string, key: string): Setting {
    return (
      this.settings.get(`${namespace}.${key}`) ?? refuse(`"${namespace}.${key}" is not a registered game setting.`)
    );
  }

  /** Preview users share one browser, where Foundry's would each have their own. */
  #place({ id, scope }: Setting): string {
    return scope === "world" ? id : `${id}@${game.userId}`;
  }
}
