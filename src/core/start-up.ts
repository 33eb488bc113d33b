import { hooks } from "./hooks";

let starting = true;

/** Resolves at `ready` or, on the page that shows only the chat for a broadcast, at that page's own hook. */
export const started = new Promise<void>((resolve) => {
  for (const name of ["ready", "streamReady"]) {
    hooks.on(name, () => {
      starting = false;
      resolve();
    });
  }
});

/** Foundry draws its sidebar while the world is still starting, and may wait for it. */
export function isStarting(): boolean {
  return starting;
}
