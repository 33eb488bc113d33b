import { nameOf } from "../../foundry/access";
import { anyActor, flag, oneOf, optional } from "../../foundry/checks";
import { gameOf, games, type Status } from "../../foundry/games";
import { shownOnToken } from "../../foundry/generation";
import { idOf } from "../../foundry/ids";
import { refuse } from "../../foundry/refusal";
import { phrase, t } from "../../foundry/text";
import type { Call, RolledCall } from "../../road/cards/action";
import type { Row } from "../../road/cards/outcome";
import { defineAction } from "../../road/cards/perform";
import { add, remove, set } from "../../road/changes/changes";
import { handOn } from "./hand";

/** These follow from HP and wounds. */
const DERIVED = ["dead", "unconscious"];

type Doer = Actor.Implementation | null;

export interface Input {
  /** A status's id. */
  condition: string;
  active: boolean;
}

/** What all these actors can be: their game's conditions, Foundry's and any module's. */
export function conditionsFor(actors: Actor.Implementation[]): Status[] {
  const foreign = games
    .filter((each) => actors.some((actor) => gameOf(actor) !== each))
    .flatMap(({ statuses }) => statuses.map(({ id }) => id));
  return CONFIG.statusEffects
    .filter(({ id }) => ![...DERIVED, ...foreign].includes(id))
    .map(({ id, name, img }) => ({ id, name, img: img ?? "" }));
}

/** A sheet may store a condition itself, as a toad's does its panic. Undefined for any other. */
function storedOn({ system }: Actor.Implementation, condition: string): boolean | undefined {
  const stored = foundry.utils.getProperty(system, condition);
  return typeof stored === "boolean" ? stored : undefined;
}

/** One that only shows what the sheet stores comes and goes by itself. */
function effectsFor({ effects }: Actor.Implementation, condition: string): ActiveEffect.Implementation[] {
  return effects.filter(
    ({ id, statuses, disabled }) => statuses.has(condition) && !disabled && id !== idOf("condition", condition),
  );
}

export function hasCondition(actor: Actor.Implementation, condition: string): boolean {
  return storedOn(actor, condition) === true || effectsFor(actor, condition).length > 0;
}

function subjectsOf({ actor, targets }: Call<Doer>): Actor.Implementation[] {
  return actor ? [actor] : targets;
}

function changeFor(
  target: Actor.Implementation,
  { id, name, img }: Status,
  { input: { active }, dice }: RolledCall<Doer, null, Input>,
): Partial<Row> {
  const stored = storedOn(target, id) === undefined ? [] : [set(target, id, active)];
  if (active) {
    const effect = { name: t(name), img, statuses: [id], ...shownOnToken() };
    const same = [
      { path: "statuses", value: [id] },
      { path: "disabled", value: false },
    ];
    return {
      changes: stored.length
        ? stored
        : [add(target, "ActiveEffect", effect, [same], phrase("DT.Refusal.NoLongerApplies"))],
    };
  }
  const effects = effectsFor(target, id);
  const ending = handOn(target).endings?.resolve(target, effects, dice) ?? {
    changes: effects.map((effect) => remove(target, "ActiveEffect", effect.id ?? "")),
  };
  return { ...ending, changes: [...stored, ...ending.changes] };
}

/** Begins a condition or, with `active: false`, ends it: a GM on any `targets`, or an owner on their `actor`. */
export const setCondition = defineAction<Doer, null, Input>({
  id: "setCondition",
  actor: optional(anyActor),
  input: {
    condition: (value, name) => oneOf(conditionsFor([]).map(({ id }) => id))(value, name),
    active: optional(flag, true),
  },
  maxTargets: ({ actor }) => (actor ? 0 : Infinity),
  // An ending may roll dice, which would give the hidden away.
  affects: ({ targets, input }) => (input.active ? targets : []),

  async roll(call, rollDice) {
    for (const target of call.input.active ? [] : subjectsOf(call))
      await handOn(target).endings?.roll(effectsFor(target, call.input.condition), rollDice);
  },

  resolve(call) {
    const { condition, active } = call.input;
    const rows = subjectsOf(call).map((target): Row => {
      const status =
        conditionsFor([target]).find(({ id }) => id === condition) ??
        refuse("DT.Refusal.OtherGame", { name: nameOf(target) });
      const isSo = hasCondition(target, condition) === active;
      const words = isSo ? (active ? "Already" : "Never") : active ? "Begins" : "Ends";
      const text = phrase(`DT.Hand.${words}`, { name: phrase(status.name) });
      return { id: idOf(target.uuid), target, text, ...(!isSo && changeFor(target, status, call)) };
    });
    return { title: phrase("DT.Hand.Condition"), rows };
  },
});
