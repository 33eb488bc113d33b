import { asData, deepClone, isData, type Data } from "../../shared/data";
import { onlyOn } from "./strict";

const steps = new Map<string, string[]>();

/** Looking up a key that was just cut from a path is slow, so each path is cut once. */
function stepsOf(path: string): string[] {
  const keys = steps.get(path) ?? path.split(".");
  steps.set(path, keys);
  return keys;
}

export function getProperty(object: unknown, path: string): unknown {
  if (isData(object) && path in object) return object[path];
  let value = object;
  for (const key of stepsOf(path)) {
    if (!(typeof value === "function" || (typeof value === "object" && value)) || !(key in value)) return undefined;
    value = Reflect.get(value, key);
  }
  return value;
}

export function hasProperty(object: unknown, path: string): boolean {
  return getProperty(object, path) !== undefined;
}

export function setProperty(object: object, path: string, value: unknown): boolean {
  const dot = path.indexOf(".");
  const key = dot < 0 ? path : path.slice(0, dot);
  if (key === "__proto__" || key === "constructor" || key === "prototype") return false;
  const old: unknown = (object as Data)[key];
  if (dot < 0) return Reflect.set(object, key, value) && old !== value;
  const inner = old ?? {};
  if (inner !== old) Reflect.set(object, key, inner);
  return setProperty(inner, path.slice(dot + 1), value);
}

/** Dotted keys expand at every depth, so a UUID cannot serve as a key. */
export function expandObject(object: Data): Data {
  const expand = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(expand);
    return isData(value) ? expandObject(value) : value;
  };
  const expanded: Data = {};
  for (const path of Object.keys(object)) {
    if (path.includes(".") || path in Object.prototype) setProperty(expanded, path, expand(object[path]));
    else expanded[path] = expand(object[path]);
  }
  return expanded;
}

export function flattenObject(object: Data): Data {
  const flat: Data = {};
  for (const [key, value] of Object.entries(object)) {
    if (!isData(value) || isEmpty(value)) flat[key] = value;
    else for (const [path, inner] of Object.entries(flattenObject(value))) flat[`${key}.${path}`] = inner;
  }
  return flat;
}

interface MergeOptions {
  inplace?: boolean;
  insertKeys?: boolean;
  insertValues?: boolean;
  overwrite?: boolean;
  recursive?: boolean;
  performDeletions?: boolean;
}

export function mergeObject(original: Data, other: Data = {}, options: MergeOptions = {}): Data {
  const { inplace = true, insertKeys = true, insertValues = true, overwrite = true, recursive = true } = options;
  if ("performDeletions" in options) onlyOn(13, "The mergeObject option performDeletions");
  const target = inplace ? original : deepClone(original);
  for (const [key, value] of Object.entries(expandObject(other))) {
    if (options.performDeletions && key.startsWith("-=")) Reflect.deleteProperty(target, key.slice(2));
    else if (recursive && isData(value) && isData(target[key])) {
      mergeObject(asData(target[key]), value, { ...options, inplace: true, insertKeys: insertValues });
    } else if (key in target ? overwrite : insertKeys) target[key] = value;
  }
  return target;
}

export function isEmpty(value: unknown): boolean {
  if (value === undefined || value === null) return true;
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  return (Array.isArray(value) || isData(value)) && Object.keys(value).length === 0;
}

export function debounce<Args extends unknown[]>(
  callback: (...args: Args) => unknown,
  delay: number,
): (...args: Args) => void {
  let timer: number | undefined;
  return function (this: unknown, ...args) {
    clearTimeout(timer);
    timer = window.setTimeout(() => callback.apply(this, args), delay);
  };
}

export function escapeHTML(text: unknown): string {
  const entities: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };
  return String(text).replace(/[&<>"']/g, (character) => entities[character] ?? character);
}
