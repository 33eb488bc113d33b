import type { Data } from "../../shared/data";
import { getProperty } from "./utils";

/** Calls a method that a system's subclass or model may or may not define. */
export function callIfDefined(root: unknown, path: string, ...args: unknown[]): unknown {
  const method = getProperty(root, path);
  const owner = path.includes(".") ? getProperty(root, path.slice(0, path.lastIndexOf("."))) : root;
  return typeof method === "function" ? Reflect.apply(method, owner, args) : undefined;
}

/** A class and its ancestors, from the class itself upwards. */
export function* ancestry(subclass: object): Generator<{ name: string }> {
  for (
    let each: unknown = subclass;
    typeof each === "function" && each !== Function.prototype;
    each = Object.getPrototypeOf(each)
  )
    yield each;
}

/** Gives an object members that spreading it leaves out. Class fields would be set too late for a base constructor. */
export function defineHidden(object: object, members: Data): void {
  for (const [name, value] of Object.entries(members))
    Object.defineProperty(object, name, { value, writable: true, configurable: true });
}
