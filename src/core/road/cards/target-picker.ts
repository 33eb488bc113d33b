import { nameOf } from "../../foundry/access";
import { gameOf } from "../../foundry/games";
import { refuse } from "../../foundry/refusal";
import { t } from "../../foundry/text";
import { pick } from "../../windows/picker";
import type { Card } from "./card";
import { actionOf } from "./rolled";

/** Those in the fight or on the map come first. A player is shown nobody whom the GM keeps hidden. */
export async function pickTarget(card: Card): Promise<Actor.Implementation[]> {
  const placed = [...(game.combat?.combatants ?? []), ...(game.scenes.viewed?.tokens ?? [])];
  const present = placed.filter(({ hidden }) => game.user.isGM || !hidden).flatMap(({ actor }) => actor ?? []);
  const candidates = [...new Set([...present, ...game.actors.filter(({ visible }) => visible)])].filter(
    (actor) => gameOf(actor)?.id === actionOf(card).game && !card.system.targets.includes(actor.uuid),
  );
  if (!candidates.length) refuse("DT.Refusal.NobodyToTarget");
  const entries = candidates.map((actor) => ({ value: actor, name: nameOf(actor), img: actor.img }));
  const chosen = await pick(t("DT.Card.ChooseTarget"), entries, actionOf(card).game);
  return chosen ? [chosen] : [];
}
