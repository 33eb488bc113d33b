import { api, host, must, type App, type Card, type Doc } from "./host";

/** Finding buttons, pressing them, and telling when they have done their work. */

const PATIENCE_MS = 20_000;

export function find(within: HTMLElement, selector: string): HTMLElement {
  return must(within.querySelector<HTMLElement>(selector), selector);
}

export function click(button: HTMLElement, shiftKey = false): void {
  button.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, shiftKey }));
}

/** A click gives no promise, so its end is told by a hook. Resolves to the hook's first argument. */
export function heard<First>(hook: string, act: () => unknown, wanted?: (first: First) => boolean): Promise<First> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      const told = host.preview.notifications.at(-1)?.message ?? "none";
      reject(new Error(`${hook} never came. The last notification: ${told}`));
    }, PATIENCE_MS);
    const id = host.Hooks.on(hook, (first: First) => {
      if (wanted?.(first) === false) return;
      clearTimeout(timer);
      host.Hooks.off(hook, id);
      resolve(first);
    });
    Promise.resolve(act()).catch(reject);
  });
}

function openWindows(): App[] {
  return [...host.foundry.applications.instances.values()].filter(({ hasFrame }) => hasFrame);
}

export async function closeWindows(): Promise<void> {
  for (const app of openWindows()) await app.close();
}

/** The window that an act opens. */
export function drawn(open: () => unknown): Promise<App> {
  const before = openWindows();
  return heard<App>("renderApplicationV2", open, (app) => app.hasFrame && !before.includes(app));
}

export async function onSheet({ sheet }: Doc, selector: string): Promise<HTMLElement> {
  return find((await sheet.render({ force: true })).element, selector);
}

export function onRow(actor: Doc, item: Doc, action: string): Promise<HTMLElement> {
  return onSheet(actor, `[data-item-id="${item.id}"] [data-action=${action}]`);
}

export async function inWindow(open: () => unknown, selector: string): Promise<HTMLElement> {
  return find((await drawn(open)).element, selector);
}

export function onScreen(game: string, selector: string): Promise<HTMLElement> {
  return inWindow(() => api("openRefereeScreen"), `[data-game=${game}] ${selector}`);
}

export async function onTracker(selector: string): Promise<HTMLElement> {
  return find((await host.ui.combat.render()).element, selector);
}

export function lastCard(): Card {
  return must(host.game.messages.contents.at(-1), "a card");
}

export async function onLastCard(selector: string): Promise<HTMLElement> {
  return find(await lastCard().renderHTML(), selector);
}
