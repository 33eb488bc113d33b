import { gameOf } from "../../foundry/games";
import { refuse } from "../../foundry/refusal";
import { knowledgeOf } from "../../foundry/secrets";
import { t } from "../../foundry/text";
import { pick } from "../../windows/picker";
import { isMeantForTokens, targetOf } from "../tokens";
import type { Card } from "./card";
import { actionOf } from "./rolled";

/** Those in the fight or on the map come first. A player is shown nobody whom the GM keeps hidden. */
function inView(): Actor.Implementation[] {
  const [rows, tokens] = [game.combat?.combatants.contents ?? [], game.scenes.viewed?.tokens.contents ?? []];
  const present = [...rows.flatMap((row) => targetOf(row) ?? []), ...tokens.flatMap(({ actor }) => actor ?? [])];
  const placed = new Set([...rows, ...tokens].map(({ actor }) => actor));
  const others = game.actors.filter((actor) => actor.visible && !placed.has(actor) && !isMeantForTokens(actor));
  return [...new Set([...present, ...others])].filter((actor) => knowledgeOf(actor, game.user).present);
}

export async function pickTarget(card: Card): Promise<Actor.Implementation[]> {
  const candidates = inView().filter(
    (actor) => gameOf(actor)?.id === actionOf(card).game && !card.system.targets.includes(actor.uuid),
  );
  if (!candidates.length) refuse("DT.Refusal.NobodyToTarget");
  const entries = candidates.map((actor) => ({ value: actor, ...knowledgeOf(actor, game.user) }));
  const chosen = await pick(t("DT.Card.ChooseTarget"), entries, actionOf(card).game);
  return chosen ? [chosen] : [];
}
