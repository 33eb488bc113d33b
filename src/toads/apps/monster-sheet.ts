import type { Context, Parts, WindowOptions } from "../../core/sheets/shapes";
import { template } from "../../core/system";
import { t } from "../../core/text";
import { rollMonsterStats } from "../actions";
import { isMonster } from "../models/monster";
import { MONSTER_KINDS, SKILLS } from "../rules";
import { act, CreatureSheet } from "./creature-sheet";
import { skillView } from "./views";

export class MonsterSheet extends CreatureSheet {
  static override DEFAULT_OPTIONS: WindowOptions = {
    position: { width: 760, height: 660 },
    actions: { rollStats: act((actor) => rollMonsterStats({ actor })) },
  };

  static override PARTS: Parts = { sheet: { template: template("toads/monster") } };

  protected override view(): Context {
    const { actor } = this;
    if (!isMonster(actor)) return {};
    const { system } = actor;
    const skills = SKILLS.map((key) => {
      const { value, competent, adjustment } = system.skills[key];
      const explained = t(`TOADS.Monster.${competent ? "CompetentSkill" : "PlainSkill"}`, { value, hd: system.hd });
      return {
        ...skillView(system, key),
        competent,
        adjustment,
        explained: adjustment ? t("TOADS.Monster.Adjusted", { explained, adjustment }) : explained,
      };
    });
    const kinds = Object.fromEntries(MONSTER_KINDS.map((kind) => [kind, t(`TOADS.Kind.${kind}`)]));
    const adjustable = system.kind === "boss" || skills.some(({ adjustment }) => adjustment);
    return { ...this.creatureView(actor), skills, kinds, adjustable };
  }
}
