import type { Generation } from "../../shared/protocol";
import { watcher } from "./watcher";

export const generation: Generation = document.documentElement.dataset.generation === "13" ? 13 : 14;

/** Reports something that Foundry would get wrong or only log. The test harness fails on every complaint. */
export function complain(problem: unknown): void {
  console.error("[host]", problem instanceof Error ? (problem.stack ?? problem.message) : problem);
}

/** Complains as well as throwing, so that a `catch` cannot hide it. */
export function refuse(message: string): never {
  const error = new Error(message);
  complain(error);
  throw error;
}

/** Foundry logs an error in a package's callback, and carries on. */
export function attempt<T>(callback: () => T): T | undefined {
  try {
    return callback();
  } catch (error) {
    complain(error);
    return undefined;
  }
}

export function onlyOn(wanted: Generation, what: string): void {
  if (generation !== wanted) refuse(`${what} is ${wanted === 13 ? "deprecated" : "missing"} on v${generation}.`);
}

/** The language, test tools and templates probe any object for these. */
const PROBES = new Set(["then", "toJSON", "name", "length", "nodeType", "toHTML"]);

/** Makes reading a member that the host lacks an error. `optional` names members that Foundry too may lack. */
function guard<T extends object>(label: string, target: T, optional: string[], onlooker?: typeof watcher): T {
  // The watcher knows these two by name, and looks past them for whoever is using the member.
  function guardedGet(object: T, key: string | symbol, receiver: unknown): unknown {
    if (typeof key === "string" && !optional.includes(key)) {
      if (key in object) onlooker?.notice(key, label);
      else if (!PROBES.has(key)) refuse(`${label}.${key} is not in the preview host on v${generation}.`);
    }
    return Reflect.get(object, key, receiver);
  }
  function guardedSet(object: T, key: string | symbol, value: unknown, receiver: unknown): boolean {
    if (typeof key === "string" && key in object) onlooker?.notice(key, label);
    return Reflect.set(object, key, value, receiver);
  }
  return new Proxy(target, { get: guardedGet, set: guardedSet });
}

/** Guards a namespace, such as `game`. */
export function strict<T extends object>(label: string, target: T, optional: string[] = []): T {
  return guard(label, target, optional, watcher);
}

/** Guards every instance of a class. */
export function strictInstances(subject: { name: string; prototype: object }, optional: string[] = []): void {
  const above = Object.create(Reflect.getPrototypeOf(subject.prototype)) as object;
  Object.setPrototypeOf(subject.prototype, guard(subject.name, above, optional));
}
