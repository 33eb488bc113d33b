import type { Played } from "../../core/cards/action";
import type { Outcome, Row } from "../../core/cards/outcome";
import { defineAction } from "../../core/cards/perform";
import { text, whole } from "../../core/checks";
import { nameOf } from "../../core/documents/access";
import { fightAt, fighterIn, fightersOf, markOn, setMark, type Fight } from "../../core/fights/fight";
import { idOf } from "../../core/ids";
import { LARGEST } from "../../core/models/fields";
import { phrase, type Phrase } from "../../core/text";
import { triggersIn } from "../fight/losses";
import { exitMark, intentMark, intentOf, isStanding, sideOf } from "../fight/sides";
import { isMonster, type Monster } from "../models/monster";
import { lookUp } from "../rules";
import { MORALE_TABLE, moraleHolds } from "../rules/morale";

export function moraleReasons(fight: Fight): Phrase[] {
  return triggersIn(fight).map((trigger) => phrase(`TOADS.Morale.Cause.${trigger.cause}`, trigger));
}

/** The monsters that are still fighting, unless this round's check has been made. */
export function yetToCheck(fight: Fight): Monster[] {
  if (markOn(fight, ["morale", fight.round])) return [];
  const fighting = fightersOf(fight).filter(
    (fighter) => sideOf(fighter) === "monsters" && isStanding(fight, fighter) && intentOf(fight, fighter) !== "flee",
  );
  return [...new Set(fighting.map(({ actor }) => actor).filter(isMonster))];
}

function nerveRow(fight: Fight, monster: Monster, dice: Played["dice"]): Row {
  const id = idOf(monster.uuid);
  const slots = { sum: dice[id]?.total ?? 0, morale: monster.system.morale };
  const collapse = dice[`${id}-collapse`]?.total;
  if (!collapse) return { id, target: monster, text: phrase("TOADS.Morale.Row.holds", slots) };
  const result = lookUp(MORALE_TABLE, collapse);
  const fighter = fighterIn(fight, monster)?.id ?? null;
  const change =
    result === "flee" ? setMark(fight, intentMark(fighter), "flee") : setMark(fight, exitMark(fighter), "surrendered");
  return { id, target: monster, text: phrase(`TOADS.Morale.Row.${result}`, slots), tone: "bad", changes: [change] };
}

/** The whole group on one card. Its dice would give ML away, so players learn the result from the tracker. */
const morale = defineAction({
  id: "morale",
  game: "toads",
  mode: "gm",
  input: { fight: text(), round: whole(0, LARGEST) },
  maxTargets: ({ targets }) => Math.max(targets.length, 1),

  async roll({ targets }, cast) {
    for (const monster of targets.filter(isMonster)) {
      const id = idOf(monster.uuid);
      const label = phrase("TOADS.Morale.Nerve", { name: nameOf(monster) });
      const { total = 0 } = await cast(id, new Roll("2d6"), { label });
      if (moraleHolds(total, monster.system.morale)) continue;
      await cast(`${id}-collapse`, new Roll("1d6"), { label: phrase("TOADS.Morale.Breaks") });
    }
  },

  resolve({ input, targets, dice }): Outcome {
    const fight = fightAt(input.fight);
    const { round } = input;
    const rows = targets.filter(isMonster).map((monster) => nerveRow(fight, monster, dice));
    const broken = rows.filter(({ changes }) => changes).length;
    const changes = [setMark(fight, ["morale", round], "checked")];
    return {
      title: phrase("TOADS.Morale.title"),
      verdict: phrase(broken ? "TOADS.Morale.Broken" : "TOADS.Morale.AllHold", { broken, of: rows.length }),
      lines: moraleReasons(fight).map((reason) => ({ text: reason })),
      rows: [...rows, { id: "round", text: phrase("TOADS.Morale.Checked", { round }), timing: "cost", changes }],
    };
  },
});

export async function checkMorale(fight: Fight): Promise<void> {
  const targets = yetToCheck(fight);
  if (targets.length) await morale({ fight: fight.id, round: fight.round, targets });
}
