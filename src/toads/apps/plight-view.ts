import { say, t } from "../../core/foundry/text";
import { gmApproves } from "../../core/foundry/settings";
import { fateCard, fateChoice } from "../actions/fate";
import type { Creature } from "../models/creature";

/** What is wrong with someone, and the ways out of it that this user has. */
export interface Plight {
  text: string;
  /** Each names an action of the sheet, and what that reads. */
  buttons: { action: string; label: string; value?: string }[];
}

export function plightOf(actor: Creature): Plight | null {
  const { isDead, dead, fate, owesDeathRoll, isKnockedOut, down } = actor.system;
  const forGm = (action: string, key: string, value = ""): Plight["buttons"] =>
    game.user.isGM ? [{ action, label: t(`TOADS.Plight.${key}Button`), value }] : [];
  if (isDead) return { text: t("TOADS.Plight.Dead"), buttons: dead ? forGm("clear", "Dead", "dead") : [] };
  if (fate || owesDeathRoll) {
    const { text, buttons } = fate ? fateOwed(actor) : rollOwed();
    return { text, buttons: [...buttons, ...forGm("waiveFate", "Waive")] };
  }
  return isKnockedOut ? { text: t("TOADS.Plight.Down"), buttons: down ? forGm("clear", "Down", "down") : [] } : null;
}

function rollOwed(): Plight {
  return { text: t("TOADS.Plight.Owed"), buttons: [{ action: "deathRoll", label: t("TOADS.Plight.OwedButton") }] };
}

function fateOwed(actor: Creature): Plight {
  const { isGM } = game.user;
  const [card, asked] = [fateCard(actor), fateChoice(actor)];
  const choice = asked && !card?.system.choices[asked.id] ? asked : undefined;
  if (!isGM && card && (card.blind || (!choice && gmApproves())))
    return { text: t("TOADS.Plight.Waiting"), buttons: [] };
  const fate = t(`TOADS.Fate.${actor.system.fate}.label`);
  if (!choice?.options)
    return { text: t("TOADS.Plight.Rolled", { fate }), buttons: [{ action: "meetFate", label: t("DT.Card.Apply") }] };
  return {
    text: t("TOADS.Plight.Choice", { fate, choice: choice.text }),
    buttons: choice.options.map(({ value, label }) => ({ action: "meetFate", label: say(label), value })),
  };
}
