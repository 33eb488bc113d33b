import type { Data } from "../../shared/data";
import { SEATS, userId } from "../../shared/users";
import { ApplicationV2 } from "../apps/application";
import { UNFRAMED } from "../apps/options";
import { h, iconButton, select } from "../core/dom";
import { game } from "../core/state";
import { generation } from "../core/strict";

export function setTheme(theme: string): void {
  document.body.classList.remove("theme-light", "theme-dark");
  document.body.classList.add(`theme-${theme}`);
}

/** Says what this page is, and switches user and theme. */
export class Players extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = { ...UNFRAMED, id: "players" };

  override _renderHTML(): Promise<HTMLElement[]> {
    const seats = Object.keys(SEATS).flatMap((seat) => {
      const user = game.users.get(userId(seat));
      return user ? [{ seat, user }] : [];
    });
    const labels = Object.fromEntries(
      seats.map(({ seat, user }) => [seat, user.name + (user.active && !user.isSelf ? " (online)" : "")]),
    );
    const users = select(
      { "aria-label": "Play as", onchange: () => (location.search = `?user=${users.value}`) },
      labels,
      seats.find(({ user }) => user.isSelf)?.seat,
    );
    const onclick = (): unknown =>
      game.settings.set("core", "previewTheme", document.body.matches(".theme-dark") ? "light" : "dark");
    return Promise.resolve([
      h("span", {}, `Preview host, standing in for v${generation}`),
      users,
      iconButton("Switch theme", "fa-circle-half-stroke", { onclick }),
    ]);
  }
}
