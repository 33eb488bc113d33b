import { nameOf, owns } from "../../foundry/access";
import { anyActor, listOf, optional, shape } from "../../foundry/checks";
import { gameOf } from "../../foundry/games";
import { refuse, requireGm } from "../../foundry/refusal";
import type { Action, Call } from "./action";

const MOST_TARGETS = 100;

interface Unchecked {
  actor: unknown;
  item: unknown;
  targets: unknown;
  input: unknown;
}

/** Checks a click, or a card that the writer reads. A card that it has `accepted` outlives a change of owner. */
export function checkCall(action: Action, given: Unchecked, user: User.Implementation, accepted = false): Call {
  const actor = action.actor ? optional(anyActor)(given.actor, "actor") : null;
  if (actor) checkParty(action, actor);
  if (!accepted && !action.forAnyone && !owns(user, actor))
    refuse(actor ? "DT.Refusal.NotYours" : "DT.Refusal.GmOnly", { name: actor ? nameOf(actor) : "" });
  if (action.gmOnly) requireGm(user);
  if (given.item instanceof Item && given.item.parent?.uuid !== actor?.uuid) {
    refuse("DT.Refusal.NotCarried", { name: given.item.name });
  }

  const call: Call = {
    // A wrong item is named first, since it is why there would be no actor.
    item: action.item?.(given.item, "item") ?? null,
    actor: action.actor?.(actor, "actor") ?? null,
    input: shape(action.input ?? {})(given.input, "options"),
    targets: [],
    user,
  };
  return maxTargets(action, call) ? aimed(action, call, given.targets) : call;
}

function aimed(action: Action, unaimed: Call, given: unknown): Call {
  const call = { ...unaimed, targets: [...new Set(listOf(anyActor, MOST_TARGETS)(given, "targets"))] };
  for (const target of call.targets) checkParty(action, target);
  const most = maxTargets(action, call);
  return call.targets.length > most ? refuse("DT.Refusal.TooManyTargets", { most }) : call;
}

function checkParty(action: Action, party: Actor.Implementation): void {
  if (party.pack) refuse("DT.Refusal.InCompendium", { name: party.name });
  if (action.game && gameOf(party)?.id !== action.game) refuse("DT.Refusal.OtherGame", { name: nameOf(party) });
}

export function maxTargets(action: Action, call: Call): number {
  return Math.min(action.maxTargets?.(call) ?? 0, MOST_TARGETS);
}

/** The chosen targets, and whomever they bring with them. */
export function widenTargets(action: Action, call: Call): Actor.Implementation[] {
  const brought = call.targets.length ? (action.alsoTargets?.(call) ?? []) : [];
  const ours = brought.filter((actor) => gameOf(actor)?.id === action.game);
  return [...new Set([...call.targets, ...ours])].slice(0, maxTargets(action, call));
}
