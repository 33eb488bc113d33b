import type { Context } from "../../core/sheets/shapes";
import { t } from "../../core/text";
import type { Monster } from "../models/monster";
import { MONSTER_KINDS, SKILLS } from "../rules";
import { creatureView, skillView } from "./creature-view";

export function monsterView(actor: Monster): Context {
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
  return { ...creatureView(actor), skills, kinds, adjustable };
}
