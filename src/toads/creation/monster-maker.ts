import type { OpponentMaker } from "../../core/features/creation/makers";
import { die, drawName, packItem } from "../../core/features/creation/sources";
import { copiesOf } from "../../core/features/items/copies";
import { actorOf, oneOf, optional, shape, whole } from "../../core/foundry/checks";
import { say, t } from "../../core/foundry/text";
import { throwDice } from "../../core/rules/chance";
import { choicesOf } from "../../core/windows/ask";
import { skillName } from "../actions/pool";
import { MonsterData } from "../models/monster";
import { bySkill, MONSTER_KINDS, monsterStats, SKILLS } from "../rules";
import { MONSTER_NOTATION, monsterFrom } from "../rules/stat-line";

const { min, max } = MONSTER_NOTATION.numbers.threshold;

const checkAnswers = shape({ kind: optional(oneOf(MONSTER_KINDS), "normal"), threshold: optional(whole(min, max), 0) });

export const monsterMaker: OpponentMaker = {
  notation: MONSTER_NOTATION,

  questions: () => [
    {
      name: "kind",
      label: t("TOADS.Monster.Kind"),
      choices: choicesOf(MONSTER_KINDS, "TOADS.Kind"),
    },
    { name: "threshold", label: t("TOADS.Monster.Threshold"), type: "number", value: 0, min },
  ],

  quickStats(answers) {
    const { kind, threshold } = checkAnswers(answers, "options");
    return { numbers: { ...monsterStats(throwDice(2, 6, die)), threshold }, words: { kind: [kind] } };
  },

  randomName: () => drawName("toads-tables", "creatures"),

  async opponentFrom(stats) {
    const { competent, weapons, ...scores } = monsterFrom(stats);
    const gear = await Promise.all(weapons.map((slug) => packItem("toads-gear", slug)));
    const system = { ...scores, skills: bySkill((skill) => ({ competent: competent.includes(skill) })) };
    return { type: "monster", name: stats.name, system, items: copiesOf(gear) };
  },

  describe(opponent) {
    const { hd, morale, threshold, kind, skills, gear } = actorOf(MonsterData)(opponent, "opponent").system;
    const competent = SKILLS.filter((skill) => skills[skill].competent).map(skillName);
    return say([
      t("TOADS.Monster.Stats", { hd, morale }),
      t("TOADS.Referee.Threshold", { value: threshold }),
      t(`TOADS.Kind.${kind}`),
      ...competent.map((skill) => t("TOADS.Monster.Competent", { skill })),
      ...gear.map(({ name }) => name),
    ]);
  },
};
