import { games } from "../../foundry/games";
import { requireGm } from "../../foundry/refusal";
import { SYSTEM_ID, template } from "../../foundry/system";
import { t } from "../../foundry/text";
import { FormWindow } from "../../windows/form-window";
import type { Context, Parts, WindowOptions } from "../../windows/shapes";
import { openRefereeScreen } from "../referee/screen";
import { welcomeCard } from "./card";

class GameChoice extends FormWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: "dt-welcome",
    window: { title: "DT.Welcome.Title", resizable: false },
    position: { width: 600, height: "auto" },
    actions: {
      choose(this: GameChoice, _event: PointerEvent, { dataset }: HTMLElement): Promise<void> {
        return this.attempt(async () => {
          await game.settings.set(SYSTEM_ID, "games", games.find(({ id }) => id === dataset.game)?.id ?? "both");
          await game.settings.set(SYSTEM_ID, "welcomed", true);
          await Promise.all([welcomeCard(), this.close(), openRefereeScreen()]);
        });
      },
    },
  };
  static override PARTS: Parts = { welcome: { template: template("core/welcome") } };

  protected override view(): Context {
    return { games: games.map(({ id }) => ({ id, title: t(`DT.Game.${id}`), pitch: t(`DT.Welcome.Pitch.${id}`) })) };
  }
}

export async function openChoice(): Promise<void> {
  requireGm();
  await GameChoice.show();
}
