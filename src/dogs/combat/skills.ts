import { isA } from "../../core/foundry/checks";
import { byName, t } from "../../core/foundry/text";
import { isUsedUp } from "../../core/road/states";
import type { Click } from "../../core/windows/ask-from";
import type { Button } from "../../core/windows/button";
import { behaviourOf, type Power } from "../behaviours/registry";
import type { Creature } from "../models/creature";
import { PowerData } from "../models/power";
import { SpellItemData } from "../models/spell-item";

export function isReaction(item: Power): boolean {
  return behaviourOf(item)?.answers !== undefined;
}

/** The skills and spell items that could be used now. A reaction is offered on the card that it answers. */
export function skillButtons({ items }: Creature): Button<Click>[] {
  return items.contents
    .filter((item) => isA(item, PowerData))
    .filter((item) => item.system.usesToday.left > 0 && !isReaction(item) && !isUsedUp(item))
    .filter(({ system }) => !(system instanceof SpellItemData) || system.requirementMet)
    .sort(byName)
    .map((item) => ({
      id: item.uuid,
      label: t("DOGS.Fight.Skill", { name: item.name, left: item.system.usesToday.left }),
      hint: item.system.text,
      run: () => item.use(),
    }));
}
