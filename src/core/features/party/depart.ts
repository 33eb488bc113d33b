import { oneOf, optional } from "../../foundry/checks";
import { isOfTheParty, membershipOf } from "../../foundry/party";
import { refuse } from "../../foundry/refusal";
import { phrase } from "../../foundry/text";
import { defineAction } from "../../road/cards/perform";
import { set } from "../../road/changes/changes";
import { replacementOffers } from "../creation/replace";

export const STANDINGS = ["dead", "retired", "active"] as const;

export function standingOf(actor: Actor.Implementation): (typeof STANDINGS)[number] {
  const { dead, retired } = membershipOf(actor);
  return dead ? "dead" : retired ? "retired" : "active";
}

/** A GM declares `targets` dead, or `as` retired, or active once more. It has no actor, so no player can undo it. */
export const depart = defineAction({
  id: "depart",
  mode: "public",
  // Somebody outside the party may die offstage.
  isPrivate: ({ targets }) => !targets.some(isOfTheParty),
  input: { as: optional(oneOf(STANDINGS), "dead") },
  maxTargets: ({ targets }) => Math.max(targets.length, 1),
  roll: ({ targets, input }) =>
    targets.some((target) => standingOf(target) === input.as) && refuse("DT.Refusal.NoLongerApplies"),
  resolve: ({ targets, input: { as } }) => ({
    title: phrase(`DT.Party.${as}`),
    rows: targets.map((target) => ({
      id: target.uuid,
      target,
      text: phrase(`DT.Party.Row.${as}`),
      changes: [set(target, "dead", as === "dead"), set(target, "retired", as === "retired")],
    })),
  }),
  // Several buttons would all read the same, and each sheet has its own.
  offers: ({ targets }) => (targets.length === 1 ? targets.flatMap(replacementOffers) : []),
});
