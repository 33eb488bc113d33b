import { deepClone, isData, type Data } from "../../shared/data";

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
  handler?: (event: Event, form: HTMLFormElement, formData: { object: Data }, options?: Data) => unknown;
  submitOnChange?: boolean;
  closeOnSubmit?: boolean;
}

export interface AppOptions extends Data {
  id: string;
  uniqueId: string;
  tag: "div";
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
    contentTag: "section";
    contentClasses: string[];
  };
}

export interface RenderOptions extends Data {
  force?: boolean;
  isFirstRender?: boolean;
  parts?: string[];
  position?: Position;
  tab?: string | Record<string, string>;
  window?: { title?: string };
}

export interface TabGroup {
  tabs: { id: string; label?: string; cssClass?: string }[];
  initial?: string;
  labelPrefix?: string;
}

/** Down a chain of classes, objects merge and lists are joined. */
export function mergeOptions(target: Data, options: Data): Data {
  for (const [key, value] of Object.entries(options)) {
    const old = target[key];
    if (Array.isArray(old) && Array.isArray(value))
      target[key] = [...new Set<unknown>([...(old as unknown[]), ...(value as unknown[])])];
    else target[key] = isData(old) && isData(value) ? mergeOptions(old, value) : deepClone(value);
  }
  return target;
}
