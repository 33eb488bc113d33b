import { games } from "../games";
import { SYSTEM_ID } from "../system";

/** Links such as `[[/test hurt complex]]{Strike}`. They are read on demand, when one is first met. */
export function registerLinks(): void {
  const commands = ["test", ...games.flatMap(({ links = {} }) => Object.keys(links))].join("|");
  const enricher = {
    id: SYSTEM_ID,
    pattern: new RegExp(String.raw`\[\[/((?:${commands})(?:\s[^\]]{0,80})?)\]\](?:\{([^}]+)\})?`, "gi"),
    enricher: async ([, source = "", label]: RegExpMatchArray): Promise<HTMLElement> =>
      (await import("./view")).drawLink(source, label),
    onRender(element: HTMLElement): void {
      const follow = (event: Event): void => {
        event.preventDefault();
        const source = element.querySelector("a")?.dataset.source ?? "";
        void import("./view").then(({ followLink }) => followLink(source));
      };
      // Assigned, not added, since this runs again whenever the link is moved in the page.
      element.onclick = follow;
      element.onkeydown = (event): void => {
        if (event.key === "Enter" || event.key === " ") follow(event);
      };
    },
  };
  CONFIG.TextEditor.enrichers.push(enricher);
}
