import { template } from "../../core/system";
import type { Context, Parts, WindowOptions } from "../../core/windows/shapes";
import { loadActions } from "../actions/load";
import { isMonster } from "../models/monster";
import { act, CreatureSheet } from "./creature-sheet";

export class MonsterSheet extends CreatureSheet {
  static override DEFAULT_OPTIONS: WindowOptions = {
    position: { width: 800, height: 660 },
    actions: { rollStats: act(async (actor) => (await loadActions()).rollMonsterStats({ actor })) },
  };

  static override PARTS: Parts = { sheet: { template: template("toads/monster") } };

  protected override async view(): Promise<Context> {
    const { monsterView } = await import("./monster-view");
    return isMonster(this.actor) ? monsterView(this.actor) : {};
  }
}
