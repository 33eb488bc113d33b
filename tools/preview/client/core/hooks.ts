import { attempt, complain, refuse } from "./strict";
import { watcher } from "./watcher";

type Listener = (...args: never[]) => unknown;
interface Entry {
  hook: string;
  id: number;
  fn: Listener;
  once: boolean;
}

const events: Record<string, Entry[]> = {};
let lastId = 0;

function run({ hook, id, fn, once }: Entry, args: unknown[]): unknown {
  if (once) Hooks.off(hook, id);
  const result = attempt((): unknown => Reflect.apply(fn, undefined, args));
  if (hook === "hotbarDrop" && result instanceof Promise)
    complain("A hotbarDrop listener must answer at once, not with a promise.");
  return result;
}

export const Hooks = {
  events,
  on(hook: string, fn: Listener, { once = false } = {}): number {
    if (hook === "renderChatMessage") refuse("The renderChatMessage hook is deprecated: use renderChatMessageHTML.");
    watcher?.notice(hook);
    events[hook] = [...(events[hook] ?? []), { hook, id: ++lastId, fn, once }];
    return lastId;
  },
  once(hook: string, fn: Listener): number {
    return Hooks.on(hook, fn, { once: true });
  },
  off(hook: string, listener: Listener | number): void {
    events[hook] = (events[hook] ?? []).filter(({ id, fn }) => id !== listener && fn !== listener);
  },
  call(hook: string, ...args: unknown[]): boolean {
    watcher?.notice(hook);
    return (events[hook] ?? []).every((entry) => run(entry, args) !== false);
  },
  callAll(hook: string, ...args: unknown[]): true {
    watcher?.notice(hook);
    for (const entry of events[hook] ?? []) run(entry, args);
    return true;
  },
};
