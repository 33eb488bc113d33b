import { isA } from "../../core/foundry/checks";
import { say, t } from "../../core/foundry/text";
import { ask, visibility, type Question } from "../../core/windows/ask";
import { bareHands } from "../actions/attack-outcome";
import { answerable } from "../actions/react";
import { BARE_HANDS } from "../behaviours/arms";
import { CreatureData } from "../models/creature";
import { behaviourOf, type Power } from "../behaviours/registry";

/** A reaction with no card to answer asks before it spends a use. */
export function useOrAsk(item: Power): Promise<unknown> {
  const wasted = behaviourOf(item)?.answers && item.system.usesToday.left > 0 && !answerable(item);
  return wasted ? askToUse(item, t("DOGS.Power.NothingToAnswer", { name: item.name })) : item.use();
}

/** What Shift-click asks before a skill or spell item is used. */
export function askToUse(item: Power, hint?: string): Promise<unknown> {
  const behaviour = behaviourOf(item);
  const weapons = (item.parent && behaviour?.weapons?.(item.parent)) ?? [];
  const hands =
    behaviour?.bareHands && isA(item.parent, CreatureData)
      ? [{ value: BARE_HANDS, label: say(bareHands(item.parent)) }]
      : [];
  const questions: (Question | false)[] = [
    weapons.length > 0 && {
      name: "weapon",
      label: t("TYPES.Item.weapon"),
      choices: [...weapons.map(({ id, name }) => ({ value: id ?? "", label: name })), ...hands],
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
    { ...visibility(), hint },
  ];
  const button = t("DOGS.Power.Use", { name: item.name });
  return ask(
    { game: "dogs", title: item.name, button, questions: questions.filter((each) => each !== false) },
    (options) => item.use(options),
  );
}
