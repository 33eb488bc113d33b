import { template } from "../../core/foundry/system";
import type { Context, Parts, WindowOptions } from "../../core/windows/shapes";
import { rollMonsterStats } from "../actions/monster-stats";
import { isMonster } from "../models/monster";
import { act, CreatureSheet } from "./creature-sheet";
import { monsterView } from "./monster-view";

export class MonsterSheet extends CreatureSheet {
  static override DEFAULT_OPTIONS: WindowOptions = {
    position: { width: 820, height: 690 },
    actions: { rollStats: act((actor) => rollMonsterStats({ actor })) },
  };

  static override PARTS: Parts = { sheet: { template: template("toads/monster") } };

  protected override view(): Context {
    return isMonster(this.actor) ? monsterView(this.actor) : {};
  }
}
