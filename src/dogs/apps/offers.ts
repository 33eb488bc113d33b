import { actorAt, itemAt } from "../../core/foundry/access";
import { isA } from "../../core/foundry/checks";
import { phrase } from "../../core/foundry/text";
import { overrules } from "../../core/road/barred";
import { modeOf, type Card } from "../../core/road/cards/card";
import { diceByName } from "../../core/road/cards/dice";
import { answerKey, isTaken } from "../../core/road/cards/answers";
import type { Offer } from "../../core/road/cards/outcome";
import { rowsOf } from "../../core/road/cards/rows";
import { loseHp, USUAL_COST } from "../actions/lose-hp";
import { isOpenQuote } from "../actions/quote";
import { reactionOffers } from "../actions/react";
import { rollsUpTo } from "../behaviours/reroll";
import { DogTestRoll } from "../dice/test-roll";
import { WeaponData } from "../models/weapon";
import { askCost, pickSkill } from "./dialogs";
import { lootOffers } from "./looting";
import { saleOffers } from "./purse";
import { clickReload } from "./rolls";
import { answerOffers, clickBuy, quoteOffers } from "./shopping";

/** A failed test may cost HP, once. */
function costOffers(card: Card, actor: Actor.Implementation): Offer[] {
  const { test } = diceByName(card.rolls);
  if (!(test instanceof DogTestRoll) || test.success || test.options.harmless) return [];
  const usual: Offer = {
    id: "cost",
    actor,
    once: true,
    starts: "loseHp",
    label: phrase("DOGS.Cost.Usual", { formula: USUAL_COST }),
    run: ({ answers, event }) => loseHp({ actor, answers, overrule: overrules(event), mode: modeOf(card) }),
  };
  const other: Offer = {
    id: "other-cost",
    actor,
    starts: "loseHp",
    label: phrase("DOGS.Cost.Other"),
    run: ({ event }) =>
      askCost({ actor, overrule: overrules(event), answers: answerKey(card, usual), mode: modeOf(card) }),
  };
  return isTaken(card, usual) ? [] : [usual, other];
}

/** A reroll takes the place of a shot's card, and so carries its Reload. */
function reloadOffers(card: Card): Offer[] {
  const [shot] = rollsUpTo(card);
  const item = shot?.system.action === "dogAttack" ? itemAt(shot.system.item) : null;
  if (!isA(item, WeaponData) || !item.system.needsReloading) return [];
  const label = phrase("DOGS.Reload.Title", { name: item.name });
  return [{ id: "reload", actor: item.parent, label, starts: "reload", run: ({ event }) => clickReload(event, item) }];
}

function buyAnother(actor: Actor.Implementation, { quote, ware, price }: Card["system"]["input"]): Offer {
  return {
    id: `buy-${actor.id ?? ""}`,
    actor,
    once: true,
    starts: "buy",
    label: phrase("DOGS.Price.BuyAnother"),
    run: ({ answers, event }) => clickBuy(event, { actor, quote, ware, price, answers }),
  };
}

/** The buttons that lead from one card to the next. They live here because some of them open a window. */
function followUps(card: Card): Offer[] {
  const { action, input } = card.system;
  if (isOpenQuote(card)) return quoteOffers(card);
  if (action === "askPrice") return answerOffers(card);
  if (action === "sell") return saleOffers(card);
  if (action === "spoils") return lootOffers(card);
  const actor = actorAt(card.system.actor);
  if (!actor) return [];
  const done = rowsOf(card).every(({ state }) => state === "applied");
  if (action === "buy") return done ? [buyAnother(actor, input)] : [];
  if (action !== "levelUp") return costOffers(card, actor);
  const run: Offer["run"] = ({ answers, event }) => pickSkill(actor, { answers, overrule: overrules(event) });
  return done ? [{ id: "learn", actor, once: true, starts: "learnSkill", label: phrase("DOGS.Level.Learn"), run }] : [];
}

export function dogOffers(card: Card): Offer[] {
  return [...reloadOffers(card), ...followUps(card), ...reactionOffers(card)];
}
