import { isActor, storedSystem } from "../../core/foundry/access";
import { optional, text } from "../../core/foundry/checks";
import { refuse, warnIfRefused } from "../../core/foundry/refusal";
import { phrase } from "../../core/foundry/text";
import { isCard, type Card } from "../../core/road/cards/card";
import type { Row } from "../../core/road/cards/outcome";
import { defineAction } from "../../core/road/cards/perform";
import { requestChoice } from "../../core/road/cards/requests";
import { isOpen, rowsOf } from "../../core/road/cards/rows";
import { cancel } from "../../core/road/changes/changes";
import { aCreature, isCreature, type Creature } from "../models/creature";
import { SKILLS } from "../rules";
import { consequences, faceWounds, fateMet } from "./death-roll";

/** A fate that is rolled and not yet met: a choice to make, a death to accept, or a result that waits for the GM. */

/** The death roll that left the fate owed, while the chat still has it. */
export function fateCard({ uuid }: Creature): Card | undefined {
  const log: unknown[] = game.messages.contents;
  return log.filter(isCard).findLast((card) => {
    const { action, actor, voided } = card.system;
    if (action !== "deathRoll" || actor !== uuid || voided) return false;
    const [facing, ...results] = rowsOf(card);
    return facing?.state === "applied" && results.some(isOpen);
  });
}

/** The row that asks for a choice, if the fate has one. */
export function fateChoice(actor: Creature): Row | undefined {
  const { fate } = actor.system;
  return fate ? consequences(actor, fate, {}).find(({ options }) => options) : undefined;
}

/** Stands in for a death roll's card once that is gone. */
export const fateAlone = defineAction<Creature, null, { choice: string }>({
  id: "meetFate",
  game: "toads",
  actor: aCreature,
  input: { choice: optional(text(), "") },
  resolve({ actor, input: { choice }, choices }) {
    const fate = actor.system.fate || refuse("TOADS.Refusal.NothingOwed");
    const rows = consequences(actor, fate, { skill: choice, wounds: choice, ...choices });
    return {
      title: phrase("TOADS.Death.title"),
      verdict: phrase(`TOADS.Fate.${fate}.label`),
      rows: rows.map((row) => ({ ...row, timing: "now" })),
    };
  },
});

/** Meets an owed fate from the sheet. It goes by way of the card, so that there is one choice in both places. */
export function meetFate(actor: Creature, choice = ""): Promise<unknown> {
  const [card, row] = [fateCard(actor), fateChoice(actor)];
  if (!card) return fateAlone({ actor, choice });
  return row && choice
    ? warnIfRefused(() => requestChoice({ card: card.id, row: row.id, value: choice }))
    : card.apply();
}

/** Call before an actor is updated. Circling a wound or lowering a skill by hand is the choice, if that one is owed. */
export function chooseByHand(actor: unknown, changed: object): boolean {
  // A card's own write carries its receipt in the flags.
  if (!isActor(actor) || !isCreature(actor) || !actor.system.fate || "flags" in changed) return true;
  const typed = (path: string): unknown => foundry.utils.getProperty(changed, `system.${path}`);
  const lowered = SKILLS.find((skill) => {
    const { path } = actor.system.skillStore(skill);
    return typed(path) === Number(foundry.utils.getProperty(storedSystem(actor), path)) - 1;
  });
  const chosen = fateChoice(actor)?.options?.find(
    ({ value }) => value === lowered || typed(`wounds.${value}.circled`) === true,
  );
  if (chosen) void meetFate(actor, chosen.value);
  return !chosen;
}

/** A GM lets someone off a death roll, or off what is left of its result. Their wounds stay. */
export const waiveFate = defineAction<Creature>({
  id: "waiveFate",
  gmOnly: true,
  game: "toads",
  actor: aCreature,
  resolve({ actor }) {
    const { fate, owesDeathRoll } = actor.system;
    if (!fate && !owesDeathRoll) refuse("TOADS.Refusal.NothingOwed");
    const card = fate && fateCard(actor);
    const changes = [
      ...(card
        ? rowsOf(card)
            .filter(isOpen)
            .flatMap(({ key }) => cancel({ key, holders: [actor.uuid] }))
        : []),
      ...(fate ? [fateMet(actor, fate)] : faceWounds(actor)),
    ];
    return {
      title: phrase("TOADS.Death.title"),
      rows: [{ id: "waived", target: actor, text: phrase("TOADS.Death.Waived"), timing: "cost", changes }],
    };
  },
});
