import { nameOf } from "../../core/foundry/access";
import { idOf } from "../../core/foundry/ids";
import { refuse } from "../../core/foundry/refusal";
import { phrase } from "../../core/foundry/text";
import type { Offer, Row } from "../../core/road/cards/outcome";
import { defineAction } from "../../core/road/cards/perform";
import { adjust, set, swap, type Change } from "../../core/road/changes/changes";
import { aCreature, type Creature, type ListedWound } from "../models/creature";
import { isToad } from "../models/toad";
import {
  clearedBy,
  FATE_TEACHES,
  fateOf,
  largestWound,
  skillsToLose,
  staysDown,
  type Fate,
  type Skill,
} from "../rules";
import { skillName } from "./pool";
import { clearWound, woundName } from "./wounds";

type Choices = Record<string, string | undefined>;

/** Rolls Death and Dismemberment for a toad or a boss that has taken a third wound. */
export const deathRoll = defineAction<Creature>({
  id: "deathRoll",
  game: "toads",
  actor: aCreature,

  async roll({ actor }, rollDice) {
    if (!actor.system.owesDeathRoll) refuse("TOADS.Refusal.NoDeathRoll");
    await rollDice("fate", new Roll(`1d6 + ${largestWound(actor.system.woundList)}`));
  },

  resolve({ actor, dice, choices }) {
    const fate = fateOf(dice.fate?.total ?? 0);
    return {
      title: phrase("TOADS.Death.title"),
      verdict: phrase(`TOADS.Fate.${fate}.label`),
      tone: fate === "surge" ? "good" : fate === "shaken" ? "mixed" : "bad",
      lines: [{ text: phrase(`TOADS.Fate.${fate}.hint`) }],
      rows: [facing(actor), ...consequences(actor, fate, choices)],
    };
  },
});

export function deathRollOffer(actor: Creature): Offer[] {
  const label = phrase("TOADS.Death.Offer", { name: nameOf(actor) });
  return actor.system.owesDeathRoll
    ? [{ id: `death-${idOf(actor.uuid)}`, label, actor, run: () => deathRoll({ actor }) }]
    : [];
}

/** Marking the wounds is the cost, so that of two rolls only the first counts, and no wound is undone from under it. */
function facing(actor: Creature): Row {
  const wounds = actor.system.woundList;
  const changes = wounds.map(({ id, ...wound }) =>
    swap(actor, `wounds.${id}`, wound, { ...wound, faced: true }, phrase("TOADS.Refusal.NoDeathRoll")),
  );
  return {
    id: "facing",
    target: actor,
    text: phrase("TOADS.Death.Faces", { wounds: wounds.map(({ value }) => value) }),
    timing: "cost",
    changes,
  };
}

function consequences(actor: Creature, fate: Fate, choices: Choices): Row[] {
  if (fate === "dead") {
    // Nobody's character dies without a click.
    const timing = isToad(actor) ? "click" : "now";
    return [
      {
        id: "dead",
        target: actor,
        text: phrase("TOADS.Death.Dies"),
        tone: "bad",
        timing,
        changes: [set(actor, "dead", true)],
      },
    ];
  }
  if (fate === "broken") return circling(actor, choices);
  const taught = FATE_TEACHES[fate];
  return [clearing(actor, fate), ...(taught ? [shifting(actor, taught, 1)] : shattering(actor, choices))];
}

function clearing(
  actor: Creature,
  fate: Fate,
  wounds = actor.system.woundList,
  chosen?: ListedWound,
): Row & { changes: Change[] } {
  const cleared = clearedBy(fate, wounds, chosen);
  const down = staysDown(fate) || wounds.length - cleared.length >= actor.system.woundLimit;
  const what = cleared.length ? cleared.map(woundName) : phrase("TOADS.Death.Nothing");
  return {
    id: "wounds",
    target: actor,
    text: phrase(down ? "TOADS.Death.StaysDown" : "TOADS.Death.Stands", { what }),
    changes: [...cleared.map(({ id }) => clearWound(actor, id)), set(actor, "down", staysDown(fate))],
  };
}

function shifting(actor: Creature, skill: Skill, by: number): Row {
  const { path, min } = actor.system.skillStore(skill);
  const text = phrase(by > 0 ? "TOADS.Death.Gains" : "TOADS.Death.Loses", { skill: skillName(skill) });
  return {
    id: "skill",
    target: actor,
    text,
    tone: by > 0 ? "good" : "bad",
    changes: [adjust(actor, path, by, { min })],
  };
}

function shattering(actor: Creature, choices: Choices): Row[] {
  const skills = skillsToLose((skill) =>
    isToad(actor) ? actor.system.ownSkill(skill) : actor.system.skills[skill].value,
  );
  const options = skills.map((skill) => ({ value: skill, label: skillName(skill) }));
  const chosen = skills.find((skill) => skill === choices.skill);
  if (chosen) return [{ ...shifting(actor, chosen, -1), options }];
  return skills.length ? [{ id: "skill", target: actor, text: phrase("TOADS.Death.ChooseSkill"), options }] : [];
}

/** Our ruling: the wound must be one that is not circled yet. */
function circling(actor: Creature, choices: Choices): Row[] {
  const wounds = actor.system.woundList;
  const open = wounds.filter(({ circled }) => !circled);
  if (!open.length) return [clearing(actor, "broken")];
  const options = open.map((wound) => ({ value: wound.id, label: woundName(wound) }));
  const chosen = open.find(({ id }) => id === choices.wounds);
  if (!chosen) return [{ id: "wounds", target: actor, text: phrase("TOADS.Death.ChooseWound"), options }];
  const row = clearing(actor, "broken", wounds, chosen);
  const text = phrase("TOADS.Death.Circles", { wound: woundName(chosen), rest: row.text });
  return [
    { ...row, text, options, tone: "bad", changes: [set(actor, `wounds.${chosen.id}.circled`, true), ...row.changes] },
  ];
}
