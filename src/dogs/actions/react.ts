import { nameOf, owns } from "../../core/foundry/access";
import { isA } from "../../core/foundry/checks";
import type { Options } from "../../core/foundry/games";
import { phrase } from "../../core/foundry/text";
import { isCard, modeOf, type Card } from "../../core/road/cards/card";
import { answerKey, isTaken } from "../../core/road/cards/answers";
import type { Offer } from "../../core/road/cards/outcome";
import { behaviourOf, behaviours, type Power } from "../behaviours/registry";
import { PowerData } from "../models/power";
import { SpellItemData } from "../models/spell-item";
import { useSkill } from "./use-skill";

function isReady({ system }: Power): boolean {
  return system.usesToday.left > 0 && (!(system instanceof SpellItemData) || system.requirementMet);
}

function offer(card: Card, item: Power, row: string): Offer {
  const { parent: actor, name, system } = item;
  return {
    id: row ? `${system.behaviour}-${row}` : system.behaviour,
    label: phrase("DOGS.Power.React", { name, actor: actor ? nameOf(actor) : "", left: system.usesToday.left }),
    actor,
    once: true,
    replaces: behaviourOf(item)?.replaces,
    run: ({ answers }) => useSkill({ item, targets: [], card: card.id, row, answers, mode: modeOf(card) }),
  };
}

function offersOf(behaviour: string, card: Card): Offer[] {
  return (behaviours.get(behaviour)?.answers?.(card) ?? []).flatMap(({ actor, row }) => {
    const item = actor.items.contents
      .filter((each) => isA(each, PowerData))
      .find((each) => each.system.behaviour === behaviour && owns(game.user, actor) && isReady(each));
    return item ? offer(card, item, row) : [];
  });
}

/** A button for each reaction that could answer this card and has a use left. Nothing waits for it to be pressed. */
export function reactionOffers(card: Card): Offer[] {
  return [...behaviours.keys()].flatMap((id) => offersOf(id, card));
}

/** What `item.use()` does. A reaction used from a sheet or a macro answers the newest card in chat, if it can. */
export function usePower(item: Item.Implementation, options: Options): Promise<Card | null> {
  const card = game.messages.contents.at(-1);
  if (options.card || !isA(item, PowerData) || !isCard(card) || !card.isContentVisible || card.system.voided) {
    return useSkill({ ...options, item });
  }
  const open = behaviourOf(item)?.answers?.(card) ?? [];
  const row = open.find(({ actor }) => actor.uuid === item.parent?.uuid)?.row;
  if (row === undefined || isTaken(card, offer(card, item, row))) return useSkill({ ...options, item });
  const answers = answerKey(card, offer(card, item, row));
  return useSkill({ mode: modeOf(card), targets: [], ...options, item, card: card.id, row, answers });
}
