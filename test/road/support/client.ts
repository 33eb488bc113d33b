import { readFileSync } from "node:fs";
import { join } from "node:path";
import { compileFunction } from "node:vm";
import { Node, Window } from "happy-dom";
import type { Generation } from "../../../tools/preview/shared/protocol";
import type { Seat } from "../../../tools/preview/shared/users";
import type { Loop } from "./loop";
import { loadScripts } from "./scripts";

/** Node has these too, but its own do not work on the page's elements. */
const FROM_PAGE = /^((set|clear)Timeout|navigator|localStorage|FormData|File|Blob|\w*Event)$/;

// The host's sanitiser reads a name with this getter, where a blank would drop good markup.
// It still lets some bad markup through in this DOM, so test escaping in a browser.
Object.defineProperty(Node.prototype, "nodeName", {
  get() {
    return this.nodeName;
  },
});

/** A small seeded generator (mulberry32), from 0 up to 1. */
export function seeded(seed: number): () => number {
  return () => {
    seed = (seed + 0x6d2b79f5) | 0;
    let mixed = Math.imul(seed ^ (seed >>> 15), seed | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

/** By a script's code and the names of its globals, which differ between generations. Clients share it, so that only the first has to warm it up. */
const compiled = new Map<string, Map<string, any>>();

/** A client's globals are its scripts' parameters, so clients share none, and a test's own objects are plain to them. */
function run(code: string, filename: string, globals: object): void {
  const names = Object.keys(globals);
  const known = compiled.get(code) ?? compiled.set(code, new Map()).get(code);
  if (!known.has(names.join())) known.set(names.join(), compileFunction(code, names, { filename }));
  known.get(names.join())(...Object.values(globals));
}

function pageGlobals(page: Window): Record<string, any> {
  const names = new Set<string>();
  for (let each = page; each !== Object.prototype; each = Object.getPrototypeOf(each))
    for (const name of Object.getOwnPropertyNames(each)) names.add(name);
  const own = [...names].filter((name) => /^[a-z]\w+$/i.test(name) && (FROM_PAGE.test(name) || !(name in globalThis)));
  const bound = (name: string, value: any) => (/^[a-z]/.test(name) && value?.bind ? value.bind(page) : value);
  return Object.fromEntries(own.map((name) => [name, bound(name, page[name])]));
}

export interface Surroundings {
  seat: Seat;
  generation: Generation;
  loop: Loop;
  socket: object;
  /** Whether the sidebar and the chat log are redrawn as things change. */
  drawn: boolean;
  complain(text: string): void;
  randomId(): number;
  randomFace(): number;
}

/** One tab's globals: `game`, `ui`, `Actor`, `Hooks`, `fromUuidSync`, `document`, `preview` and the rest. */
export type Client = Record<string, any> & { seat: Seat };

/** Runs the preview host and the built system, as a browser would, until the game is ready. */
export async function openClient(around: Surroundings): Promise<Client> {
  const { seat, generation, loop, socket } = around;
  const { system, host, scripts } = await loadScripts();
  const page = new Window({ url: `http://127.0.0.1/?user=${seat}`, settings: { disableCSSFileLoading: true } });
  page.document.documentElement.dataset.generation = String(generation);

  Object.assign(page, {
    setTimeout: (callback, delay, ...rest) => loop.setTimeout(() => callback(...rest), delay),
    clearTimeout: (id) => loop.clearTimeout(id),
    requestAnimationFrame: (callback) => loop.setTimeout(callback, 16),
    cancelAnimationFrame: (id) => loop.clearTimeout(id),
  });

  const client: Client = { ...pageGlobals(page), seat };
  Object.assign(client, {
    globalThis: client,
    // The page looks for any target's parent, which the host's strict windows would take for a mistake.
    EventTarget: class extends page.EventTarget {
      parentNode = null;
    },
    console: { ...console, error: (...parts) => around.complain(parts.map((each) => each?.stack ?? each).join(" ")) },
    crypto: { getRandomValues: (bytes: Uint8Array) => bytes.map(() => around.randomId() * 256) },
    fetch: async (path) => new Response(readFileSync(join(system.folder, path.slice(system.route.length)))),
    WebSocket: function () {
      return socket;
    },
  });
  run(host, "host.js", client);
  for (const script of scripts) run(script, "system.js", client);
  client.CONFIG.Dice.randomUniform = around.randomFace;
  page.dispatchEvent(new page.Event("DOMContentLoaded"));
  await client.preview.booted;
  await loop.idle();
  if (!around.drawn) stopDrawing(client);
  return client;
}

/** Drawing would take most of a test's time. The tracker still follows the fight, since `game.combat` follows it. */
function stopDrawing({ ui }: Client): void {
  const nothing = async () => {};
  for (const part of Object.values<any>(ui)) if ("render" in part) part.render = nothing;
  Object.assign(ui.chat, { postOne: nothing, updateMessage: nothing, deleteMessage: nothing });
  ui.combat.render = () => Promise.resolve().then(() => ui.combat._configureRenderOptions({}));
}
