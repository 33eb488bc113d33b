import { flag, optional, shape, whole } from "../../foundry/checks";
import { idOf } from "../../foundry/ids";
import { hasLeft, isCharacter } from "../../foundry/party";
import { refuse } from "../../foundry/refusal";
import { cardAt, cardsSince, trustedAs, type Card } from "../../road/cards/card";
import { asItStands } from "../../road/cards/rolled";

const HIGHEST_LEVEL = 99;

export const GRANT_TERMS = { level: optional(whole(0, HIGHEST_LEVEL)), kit: flag };

/** A GM's leave to replace a character. */
export interface Grant {
  departed: Actor.Implementation;
  /** Null for the usual one, and in a game that has no levels. */
  level: number | null;
  /** Whether the replacement gets the kit, the coins and the followers. */
  kit: boolean;
}

/** It is derived, so a character has one replacement however often that is asked for. */
export function heirIdOf({ uuid }: Actor.Implementation): string {
  return idOf("replacement", uuid);
}

export function isReplaceable(actor: Actor.Implementation): boolean {
  return isCharacter(actor) && hasLeft(actor) && !game.actors.has(heirIdOf(actor));
}

/** An offer lapses with the GM's next word on the same character. */
export function hasLapsed(offer: Card): boolean {
  return cardsSince(offer)
    .slice(1)
    .filter((card) => ["allowReplacement", "depart"].includes(card.system.action) && trustedAs(card)?.isGM)
    .some(({ system }) => system.targets.includes(offer.system.targets[0] ?? ""));
}

/** Reads a card as a grant, which proves that a GM wrote it. */
export function grantOn(id: string): Grant {
  const card = cardAt(id);
  const { targets, input } = asItStands(card);
  const [departed] = targets;
  if (card.system.action !== "allowReplacement" || !departed || !hasLeft(departed)) refuse("DT.Party.NoVacancy");
  if (hasLapsed(card)) refuse("DT.Refusal.NoLongerApplies");
  return { departed, ...shape(GRANT_TERMS)(input, "options") };
}
