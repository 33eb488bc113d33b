import { FormWindow } from "../referee/form-window";
import { kits } from "../referee/kits";
import { openRefereeScreen } from "../referee/tools";
import { refuse } from "../refusal";
import type { Context, Parts, WindowOptions } from "../sheets/shapes";
import { SYSTEM_ID, template } from "../system";
import { t } from "../text";
import { welcome } from "./card";

class GameChoice extends FormWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: "dt-welcome",
    window: { title: "DT.Welcome.Title", resizable: false },
    position: { width: 600, height: "auto" },
    actions: {
      choose(this: GameChoice, _event: PointerEvent, { dataset }: HTMLElement): Promise<void> {
        return this.submit(async () => {
          await game.settings.set(SYSTEM_ID, "games", kits.find(({ id }) => id === dataset.game)?.id ?? "both");
          await game.settings.set(SYSTEM_ID, "welcomed", true);
          await Promise.all([welcome(), this.close(), openRefereeScreen()]);
        });
      },
    },
  };
  static override PARTS: Parts = { welcome: { template: template("core/welcome") } };

  protected override view(): Context {
    return { games: kits.map(({ id }) => ({ id, title: t(`DT.Game.${id}`), pitch: t(`DT.Welcome.Pitch.${id}`) })) };
  }
}

let choice: GameChoice | undefined;

export async function openChoice(): Promise<void> {
  if (!game.user.isGM) refuse("DT.Refusal.GmOnly");
  await (choice ??= new GameChoice()).render({ force: true });
}
