import { actorAt, itemAt, owns } from "../../foundry/access";
import { isRefusal, refuse } from "../../foundry/refusal";
import { actions, type Action, type Played } from "./action";
import { checkCall } from "./call";
import type { Amendment, Card } from "./card";
import { diceByName } from "./dice";

export function actionOf(card: Card): Action {
  return actions.get(card.system.action) ?? refuse("DT.Refusal.Edited");
}

/** The card's call and dice, checked against its author's rights as if they had just clicked. */
export function playedOn(card: Card, amended: Amendment = {}): Played {
  const { actor, item, input } = card.system;
  const { targets = card.system.targets, choices = card.system.choices } = amended;
  const present = <Found>(found: Found | null): Found => found ?? refuse("DT.Refusal.Gone");
  const doer = actor ? present(actorAt(actor)) : null;
  const given = {
    actor: doer,
    item: item ? present(itemAt(item)) : null,
    targets: targets.map((uuid) => present(actorAt(uuid))),
    input,
  };

  // The server notes who last wrote a card, so that nobody gains by naming another user as its author.
  const editor = game.users.get(card._stats.lastModifiedBy ?? "");
  const author = card.author ?? refuse("DT.Refusal.Edited");
  const user = editor && !editor.isGM ? editor : author;
  if (!owns(author, doer)) refuse("DT.Refusal.Edited");
  return { ...checkCall(actionOf(card), given, user), id: card.id, dice: diceByName(card.rolls), choices };
}

/** Null when the card can no longer start anything: something on it was deleted, or it was tampered with. */
export function stillPlayable(card: Card): Played | null {
  try {
    return playedOn(card);
  } catch (error) {
    if (isRefusal(error)) return null;
    throw error;
  }
}
