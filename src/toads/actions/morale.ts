import { combatantIn, combatantsOf, combatAt, markKey, markOn, setMark } from "../../core/features/combat/model";
import { nameOf } from "../../core/foundry/access";
import { text, whole } from "../../core/foundry/checks";
import { LARGEST } from "../../core/foundry/fields";
import { idOf } from "../../core/foundry/ids";
import { phrase, type Phrase } from "../../core/foundry/text";
import type { RolledCall } from "../../core/road/cards/action";
import type { Outcome, Row } from "../../core/road/cards/outcome";
import { defineAction } from "../../core/road/cards/perform";
import { swap } from "../../core/road/changes/changes";
import { triggersIn } from "../combat/losses";
import { exitMark, intentMark, intentOf, isStanding, sideOf } from "../combat/sides";
import { isMonster, type Monster } from "../models/monster";
import { lookUp } from "../rules";
import { MORALE_TABLE, moraleHolds } from "../rules/morale";

export function moraleReasons(combat: Combat.Implementation): Phrase[] {
  return triggersIn(combat).map((trigger) => phrase(`TOADS.Morale.Cause.${trigger.cause}`, trigger));
}

/** The monsters that are still fighting, unless this round's check has been made. */
export function yetToCheck(combat: Combat.Implementation): Monster[] {
  if (markOn(combat, ["morale", combat.round])) return [];
  const fighting = combatantsOf(combat).filter(
    (combatant) =>
      sideOf(combatant) === "monsters" && isStanding(combat, combatant) && intentOf(combat, combatant) !== "flee",
  );
  return [...new Set(fighting.map(({ actor }) => actor).filter(isMonster))];
}

function nerveRow(combat: Combat.Implementation, monster: Monster, dice: RolledCall["dice"]): Row {
  const id = idOf(monster.uuid);
  const slots = { sum: dice[id]?.total ?? 0, morale: monster.system.morale };
  const collapse = dice[`${id}-collapse`]?.total;
  if (!collapse) return { id, target: monster, text: phrase("TOADS.Morale.Row.holds", slots) };
  const result = lookUp(MORALE_TABLE, collapse);
  const combatant = combatantIn(combat, monster)?.id ?? null;
  const change =
    result === "flee"
      ? setMark(combat, intentMark(combatant), "flee")
      : setMark(combat, exitMark(combatant), "surrendered");
  return { id, target: monster, text: phrase(`TOADS.Morale.Row.${result}`, slots), tone: "bad", changes: [change] };
}

/** The whole group on one card. Its dice would give ML away, so players learn the result from the tracker. */
export const morale = defineAction({
  id: "morale",
  game: "toads",
  mode: "gm",
  input: { fight: text(), round: whole(0, LARGEST) },
  maxTargets: ({ targets }) => Math.max(targets.length, 1),

  async roll({ targets }, rollDice) {
    for (const monster of targets.filter(isMonster)) {
      const id = idOf(monster.uuid);
      const label = phrase("TOADS.Morale.Nerve", { name: nameOf(monster) });
      const { total = 0 } = await rollDice(id, new Roll("2d6"), { label });
      if (moraleHolds(total, monster.system.morale)) continue;
      await rollDice(`${id}-collapse`, new Roll("1d6"), { label: phrase("TOADS.Morale.Breaks") });
    }
  },

  resolve({ input, targets, dice }): Outcome {
    const combat = combatAt(input.fight);
    const { round } = input;
    const rows = targets.filter(isMonster).map((monster) => nerveRow(combat, monster, dice));
    const broken = rows.filter(({ changes }) => changes).length;
    const changes = [swap(combat, `marks.${markKey(["morale", round])}`, undefined, "checked")];
    return {
      title: phrase("TOADS.Morale.title"),
      verdict: phrase(broken ? "TOADS.Morale.Broken" : "TOADS.Morale.AllHold", { broken, of: rows.length }),
      lines: moraleReasons(combat).map((reason) => ({ text: reason })),
      rows: [...rows, { id: "round", text: phrase("TOADS.Morale.Checked", { round }), timing: "cost", changes }],
    };
  },
});

export async function checkMorale(combat: Combat.Implementation): Promise<void> {
  const targets = yetToCheck(combat);
  if (targets.length) await morale({ fight: combat.id, round: combat.round, targets });
}
