import { isActor, isItem, nameOf } from "../foundry/access";
import { flag } from "../foundry/checks";
import { gameOf } from "../foundry/games";
import { employerOf, isStash, membershipOf } from "../foundry/party";
import { Refusal, requireGm } from "../foundry/refusal";
import { phrase, type Phrase } from "../foundry/text";
import type { Bars } from "../rules/states";
import type { Action, Call } from "./cards/action";
import { trustedAs, type Card } from "./cards/card";

/** A game's word on who may act. */
export interface States {
  /** The states that an actor is in, gravest first. Someone who is well and at leisure is in none. */
  of(actor: Actor.Implementation): string[];
  /** By the action's id. */
  table: Record<string, Bars | undefined>;
  /** The row of an action that the table does not know, such as a module's. */
  usual: Bars;
  /** By the action's id, what holds up a result that is applied after the roll. By default, what bars a target. */
  late?: Record<string, readonly string[] | undefined>;
  /** Names another row, where an action's row depends on its item. */
  rowFor?(action: string, item: Item.Implementation): string | undefined;
}

declare module "../foundry/games" {
  interface Game {
    states: States;
  }
}

/** Ruling: a follower retires with its employer. */
export function statesOf(actor: Actor.Implementation): string[] {
  const [own, employer] = [gameOf(actor)?.states.of(actor) ?? [], employerOf(actor)];
  return employer && membershipOf(employer).retired ? [...own, "retired"] : own;
}

export function isUsedUp({ system }: Item.Implementation): boolean {
  return "quantity" in system && system.quantity === 0;
}

function barsOn(action: string, party: Actor.Implementation, item?: Item.Implementation | null): Bars {
  const states = gameOf(party)?.states;
  return states?.table[(item && states.rowFor?.(action, item)) ?? action] ?? states?.usual ?? {};
}

/** Whatever bars the dead bars the retired. */
function barredBy(party: Actor.Implementation, { forStash }: Bars, states?: readonly string[]): Phrase | null {
  if (isStash(party) && !forStash) return phrase("DT.Barred.stash", { name: nameOf(party) });
  const state = statesOf(party).find((each) => states?.includes(each === "retired" ? "dead" : each));
  return state ? phrase(`DT.Barred.${state}`, { name: nameOf(party) }) : null;
}

/** Why an actor may not take an action now, or null if they may. */
export function whyNot(action: string, actor: Actor.Implementation, item?: Item.Implementation | null): Phrase | null {
  const bars = barsOn(action, actor, item);
  const noneLeft = bars.usesItem && item && isUsedUp(item) ? phrase("DT.Barred.usedUp", { name: item.name }) : null;
  return barredBy(actor, bars, bars.actor) ?? noneLeft;
}

/** Why an action may not be aimed at someone now, or null if it may. */
export function whyNotAt(
  action: string,
  target: Actor.Implementation,
  item?: Item.Implementation | null,
): Phrase | null {
  const bars = barsOn(action, target, item);
  return barredBy(target, bars, bars.target);
}

/** Why a result that was rolled earlier may not reach someone now, or null if it may. */
export function whyNotLate(
  action: string,
  target: Actor.Implementation,
  item?: Item.Implementation | null,
): Phrase | null {
  const bars = barsOn(action, target, item);
  return barredBy(target, bars, gameOf(target)?.states.late?.[action] ?? bars.target);
}

export function wasOverruled(card: Card): boolean {
  return card.system.input.overrule === true && Boolean(trustedAs(card)?.isGM);
}

/** Refuses what the game's table bars, unless a GM overrules it. */
export function requireAble(action: Action, call: Call, overrule: unknown): void {
  if (flag(overrule, "overrule")) {
    requireGm(call.user);
    // The card stores its input, and so the GM's word holds for a result that is applied later.
    call.input = Object.assign({ overrule: true }, call.input);
    return;
  }
  const item = isItem(call.item) ? call.item : null;
  const reason = [
    isActor(call.actor) ? whyNot(action.id, call.actor, item) : null,
    ...(action.affects?.(call) ?? call.targets).map((target) => whyNotAt(action.id, target, item)),
  ].find(Boolean);
  if (reason) throw new Refusal(reason);
}
