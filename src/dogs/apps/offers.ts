import { modeOf, type Card } from "../../core/cards/card";
import { diceByName } from "../../core/cards/dice";
import { answerKey, gameOffers, isTaken } from "../../core/cards/offers";
import type { Offer } from "../../core/cards/outcome";
import { rowsOf } from "../../core/cards/rows";
import { isA } from "../../core/checks";
import { actorAt } from "../../core/documents/access";
import { phrase } from "../../core/text";
import { buy, loseHp, reactionOffers } from "../actions";
import { USUAL_COST } from "../actions/lose-hp";
import { DogTestRoll } from "../dice/test-roll";
import { DogData } from "../models/dog";

const dialogs = (): Promise<typeof import("./dialogs")> => import("./dialogs");

/** A failed test may cost HP, once. */
function costOffers(card: Card, actor: Actor.Implementation): Offer[] {
  const { test } = diceByName(card.rolls);
  if (!(test instanceof DogTestRoll) || test.success || test.options.harmless) return [];
  const usual: Offer = {
    id: "cost",
    actor,
    once: true,
    label: phrase("DOGS.Cost.Usual", { formula: USUAL_COST }),
    run: ({ answers }) => loseHp({ actor, answers, mode: modeOf(card) }),
  };
  const other: Offer = {
    id: "other-cost",
    actor,
    label: phrase("DOGS.Cost.Other"),
    run: async () => (await dialogs()).askCost({ actor, answers: answerKey(card, usual), mode: modeOf(card) }),
  };
  return isTaken(card, usual) ? [] : [usual, other];
}

function buyOffer(quote: string, actor: Actor.Implementation, key: string): Offer {
  return {
    id: `buy-${actor.id ?? ""}`,
    actor,
    once: true,
    label: phrase(key, { name: actor.name }),
    run: async ({ answers, event }) =>
      event.shiftKey ? (await dialogs()).askQuantity({ actor, quote, answers }) : buy({ actor, quote, answers }),
  };
}

/** A GM owns every dog, so they get one button and a list in place of a button for each. */
function quoteOffers(card: Card): Offer[] {
  if (!game.user.isGM) {
    const dogs = game.actors.filter((actor) => isA(actor, DogData) && actor.isOwner);
    return dogs.map((dog) => buyOffer(card.id, dog, "DOGS.Price.BuyAs"));
  }
  return [
    { id: "sell", actor: null, label: phrase("DOGS.Price.Sell"), run: async () => (await dialogs()).pickBuyer(card) },
    {
      id: "haggle",
      actor: null,
      label: phrase("DOGS.Price.Change"),
      run: async () => (await dialogs()).askNewPrice(card),
    },
  ];
}

/** The buttons that lead from one card to the next. They live here because some of them open a window. */
function followUps(card: Card): Offer[] {
  const { action, input } = card.system;
  if (action === "quotePrice") return quoteOffers(card);
  const actor = actorAt(card.system.actor);
  if (!actor) return [];
  const done = rowsOf(card).every(({ state }) => state === "applied");
  if (action === "buy") return done ? [buyOffer(String(input.quote), actor, "DOGS.Price.BuyAnother")] : [];
  if (action !== "levelUp") return costOffers(card, actor);
  const run: Offer["run"] = async ({ answers }) => (await dialogs()).pickSkill(actor, answers);
  return done ? [{ id: "learn", actor, once: true, label: phrase("DOGS.Level.Learn"), run }] : [];
}

gameOffers.set("dogs", (card) => [...followUps(card), ...reactionOffers(card)]);
