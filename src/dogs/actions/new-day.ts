import type { Call } from "../../core/cards/action";
import type { Row } from "../../core/cards/outcome";
import { defineAction, type Performer } from "../../core/cards/perform";
import { adjust, type Change } from "../../core/changes/changes";
import { isA, optional, type ActorOf } from "../../core/checks";
import { nameOf } from "../../core/documents/access";
import { refuse } from "../../core/refusal";
import { phrase, t } from "../../core/text";
import { typedRoll } from "../dice/formula";
import { DogData } from "../models/dog";
import { healingTaken } from "../rules";
import { houseRules } from "../settings";
import { aCreature, heal, type Creature } from "./changes";

/** The players' dogs or, while no player has one, every dog. */
export function party(): ActorOf<DogData>[] {
  const dogs = game.actors.contents.flatMap((actor: Actor.Implementation) => (isA(actor, DogData) ? [actor] : []));
  const played = dogs.filter(({ hasPlayerOwner }) => hasPlayerOwner);
  return played.length ? played : dogs;
}

/** The setting, which takes its two words in English or in the GM's language. */
function hpRegained(): "none" | "full" | { formula: string } {
  const typed = houseRules().newDayHp.trim().toLowerCase();
  const word = (["none", "full"] as const).find((each) => [each, t(`DOGS.NewDay.${each}`)].includes(typed));
  return word ?? (typed ? { formula: typed } : "none");
}

function sleepers({ actor, targets }: Call<Creature | null>): Creature[] {
  return actor ? [actor] : targets.map((target) => aCreature(target, "targets"));
}

function refreshUses(actor: Creature): Change[] {
  return actor.items.contents.flatMap((item) => {
    const spent = Number(foundry.utils.getProperty(item, "system.uses.spent") ?? 0);
    return spent > 0 ? [adjust(item, "uses.spent", -spent, { min: 0 })] : [];
  });
}

function morningOf(actor: Creature, healing: number): Row {
  const hp = healingTaken(actor.system.hp, healing);
  return {
    id: actor.uuid,
    target: actor,
    text: phrase(hp ? "DOGS.NewDay.Mended" : "DOGS.NewDay.Refreshed", { hp }),
    tone: "good",
    changes: [...heal(actor, hp), ...refreshUses(actor)],
  };
}

const dawn = defineAction({
  id: "newDay",
  game: "dogs",
  actor: optional(aCreature),
  maxTargets: ({ actor, targets }) => (actor ? 0 : Math.max(targets.length, 1)),
  async roll(call, cast) {
    if (!sleepers(call).length) refuse("DOGS.Refusal.NoParty");
    const regained = hpRegained();
    if (typeof regained === "string") return;
    for (const [index, actor] of sleepers(call).entries()) {
      const roll = typedRoll(regained.formula, actor.getRollData()) ?? refuse("DOGS.Refusal.NewDayHp", regained);
      await cast(`hp${index}`, roll, { label: phrase("DOGS.Name", { name: nameOf(actor) }) });
    }
  },
  resolve(played) {
    const full = hpRegained() === "full";
    const rolled = (index: number): number => Math.floor(played.dice[`hp${index}`]?.total ?? 0);
    return {
      title: phrase("DOGS.NewDay.Title"),
      rows: sleepers(played).map((actor, index) => morningOf(actor, full ? Infinity : rolled(index))),
    };
  },
});

/** Refreshes the uses of one `actor`. With none, a GM does so for `targets`, by default the party. */
export const newDay: Performer<object> = (request = {}) => dawn({ targets: party(), ...request });
