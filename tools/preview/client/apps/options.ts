import { asList, deepClone, isData, type Data } from "../../shared/data";
import type { FormDataExtended } from "./form-data";

export type Action = (event: MouseEvent, target: HTMLElement) => unknown;

export interface HeaderControl {
  action: string;
  icon: string;
  label: string;
  visible?: boolean | (() => boolean);
}

export interface Position {
  width?: number | "auto";
  height?: number | "auto";
  left?: number;
  top?: number;
}

export interface FormOptions {
  handler?: (event: Event, form: HTMLFormElement, formData: FormDataExtended) => unknown;
  submitOnChange?: boolean;
  closeOnSubmit?: boolean;
}

export interface AppOptions extends Data {
  id: string;
  uniqueId: string;
  tag: keyof HTMLElementTagNameMap;
  classes: string[];
  position: Position;
  form: FormOptions;
  actions: Record<string, Action | { handler: Action; buttons: number[] } | undefined>;
  window: {
    frame: boolean;
    positioned: boolean;
    title: string;
    icon: string;
    resizable: boolean;
    controls: HeaderControl[];
    contentClasses: string[];
  };
}

export interface RenderOptions extends Data {
  force?: boolean;
  isFirstRender?: boolean;
  parts?: string[];
  position?: Position;
  window?: { title?: string };
}

export const BASE_OPTIONS: AppOptions = {
  id: "app-{id}",
  uniqueId: "",
  classes: [],
  tag: "div",
  window: { frame: true, positioned: true, title: "", icon: "", resizable: false, controls: [], contentClasses: [] },
  actions: {},
  form: { submitOnChange: false, closeOnSubmit: false },
  position: { width: "auto", height: "auto" },
};

/** For a part of the page, rather than a window. */
export const UNFRAMED = { tag: "aside", window: { frame: false, positioned: false } };

/** Down a chain of classes, objects merge and lists are joined. */
export function mergeOptions<Target extends Data>(merged: Target, options: Data): Target {
  const target: Data = merged;
  for (const [key, value] of Object.entries(options)) {
    const old = target[key];
    if (Array.isArray(old) && Array.isArray(value)) target[key] = [...new Set([...asList(old), ...asList(value)])];
    else target[key] = isData(old) && isData(value) ? mergeOptions(old, value) : deepClone(value);
  }
  return merged;
}
