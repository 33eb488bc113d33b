import { actorAt } from "../../foundry/access";
import { SYSTEM_ID } from "../../foundry/system";
import { isCard, type Card } from "../../road/cards/card";
import { rowsOf } from "../../road/cards/rows";
import { combatantsOf, combatOf, stateOf, type Standing } from "./model";

/**
 * A round's first turn can be given to someone else until its owner has acted.
 * Their card says that they have, so remembering it costs no write.
 */

const OPENS = `flags.${SYSTEM_ID}.opens`;

/** How far back in the chat that card is looked for. It is needed only until the first turn ends. */
const RECENT = 100;

function turnKey(round: number, combatant: string): string {
  return `${round}-${combatant}`;
}

/** The combat whose first turn of the round belongs to the actor on this card. */
export function combatOpenedBy(card: Card): Combat.Implementation | undefined {
  const actor = actorAt(card.system.actor);
  const combat = actor && combatOf(actor);
  if (!combat) return undefined;
  const { done, acting } = stateOf(combat);
  return !done.length && combat.combatants.get(acting)?.actor === actor ? combat : undefined;
}

/** Call before the card is created. */
export function markAsOpening(card: Card, combat: Combat.Implementation): void {
  const update: object = { [OPENS]: turnKey(combat.round, stateOf(combat).acting) };
  card.updateSource(update);
}

export function isOpening(message: unknown): message is Card {
  return isCard(message) && foundry.utils.getProperty(message, OPENS) !== undefined;
}

function isUndone(card: Card): boolean {
  const rows = Array.isArray(card.system.outcome.rows) ? rowsOf(card) : [];
  return rows.some(({ state }) => state === "undone") && !rows.some(({ begun }) => begun);
}

/** The id of whoever has acted in this round's first turn; blank if nobody has. */
export function openerOf(combat: Standing): string {
  const recent: unknown[] = game.messages.contents.slice(-RECENT);
  for (const card of recent.filter(isOpening)) {
    const key = foundry.utils.getProperty(card, OPENS);
    const opener = combatantsOf(combat).find(({ id }) => key === turnKey(combat.round, id));
    if (card.author && opener?.testUserPermission(card.author, "OWNER") && !isUndone(card)) return opener.id;
  }
  return "";
}
