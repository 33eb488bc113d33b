import { t } from "../../core/foundry/text";
import { ask, visibility, type Question } from "../../core/windows/ask";
import { behaviourOf, type Power } from "../behaviours/registry";

/** What Shift-click asks before a skill or spell item is used. */
export function askToUse(item: Power): Promise<unknown> {
  const behaviour = behaviourOf(item);
  const weapons = (item.parent && behaviour?.weapons?.(item.parent)) ?? [];
  const questions: (Question | false)[] = [
    weapons.length > 0 && {
      name: "weapon",
      label: t("TYPES.Item.weapon"),
      choices: weapons.map(({ id, name }) => ({ value: id ?? "", label: name })),
    },
    (behaviour?.settings ?? []).includes("makes") && {
      name: "name",
      type: "text",
      label: t("DOGS.Power.Field.makes.Label"),
      value: item.system.makes,
    },
    game.user.isGM && {
      name: "overrule",
      type: "checkbox",
      label: t("DOGS.Power.Overrule"),
      hint: t("DOGS.Power.OverruleHint"),
    },
    visibility(),
  ];
  const button = t("DOGS.Power.Use", { name: item.name });
  return ask(
    { game: "dogs", title: item.name, button, questions: questions.filter((each) => each !== false) },
    (options) => item.use(options),
  );
}
