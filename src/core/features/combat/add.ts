import { nameOf, storedSystem } from "../../foundry/access";
import { anyActor, optional, someOptions, whole } from "../../foundry/checks";
import { actorType, gameOf, type Options } from "../../foundry/games";
import { announce, permitted } from "../../foundry/hooks";
import { refuse, requireGm, warnIfRefused } from "../../foundry/refusal";
import { SYSTEM_ID } from "../../foundry/system";
import { inLane } from "../../road/writer/lanes";
import type { ActorData } from "../creation/makers";
import { COPIED_FOR } from "./copies";
import { combatantIn } from "./model";
import { gameIn } from "./rules";

/** Bringing actors into the viewed combat, with or without tokens. */

const MOST_COPIES = 50;

/** The tracker views a new combat only once it has redrawn, so a quick second click must find it here. */
async function combatWithoutScene(): Promise<Combat.Implementation> {
  const made = game.combats.find(({ active, scene }) => active && !scene);
  return made ?? (await Combat.create({ active: true })) ?? refuse("DT.Refusal.Failed");
}

/** Runs a job on the viewed combat, or on a new one. One at a time, so that quick clicks make one combat. */
function inCombat(
  chosen: [Actor.Implementation, ...Actor.Implementation[]],
  job: (combat: Combat.Implementation) => Promise<Actor.Implementation[]>,
): Promise<Combat.Implementation | null> {
  return warnIfRefused(() =>
    inLane("joining", async () => {
      requireGm();
      if (!permitted("addToFight", chosen)) return null;
      const [first] = chosen;
      const combat = game.combats.viewed ?? (await combatWithoutScene());
      const playing = gameIn(combat);
      if (playing && playing !== gameOf(first)) refuse("DT.Refusal.OtherGame", { name: first.name });
      const joining = await job(combat);
      const combatants = joining.map(({ id, token }) => ({
        actorId: id,
        ...(token && { tokenId: token.id, sceneId: token.parent?.id }),
      }));
      await combat.createEmbeddedDocuments("Combatant", combatants);
      announce("addToFight", combat, joining);
      return combat;
    }),
  );
}

/** Unhurt copies, numbered on from any that the world already has. */
async function numberedCopies(
  actor: Actor.Implementation,
  count: number,
  combat: Combat.Implementation,
): Promise<Actor.Implementation[]> {
  const stem = nameOf(actor).replace(/ \d+$/, "");
  const taken = game.actors.map(({ name }) => (name.startsWith(`${stem} `) && Number(name.slice(stem.length))) || 0);
  const last = Math.max(0, ...taken.filter(Number.isInteger));
  const { effects, flags, ...source } = actor.pack ? game.actors.fromCompendium(actor) : actor.toObject();
  const system = { ...storedSystem(actor), ...gameOf(actor)?.combat.unhurt(actor) };
  const copies: ActorData[] = Array.from({ length: count }, (_, index) => {
    const name = `${stem} ${last + index + 1}`;
    return {
      ...structuredClone(source),
      name,
      system: structuredClone(system),
      effects: effects.filter(({ statuses }) => !statuses.length),
      // Its token must share the copy's wounds, and the original's receipts are not the copy's.
      prototypeToken: { ...source.prototypeToken, name, actorLink: true },
      flags: { ...flags, [SYSTEM_ID]: { [COPIED_FOR]: combat.id } },
    };
  });
  return Actor.createDocuments(copies);
}

/**
 * Adds an actor to the combat. Several of an opponent, or one that is in a compendium or in the combat already,
 * join as numbered copies. Resolves to the combat, or to null after a refusal.
 */
export async function addToFight(given: Options): Promise<Combat.Implementation | null> {
  const options = someOptions(given, "options");
  const actor = anyActor(options.actor, "actor");
  const count = optional(whole(1, MOST_COPIES), 1)(options.count, "count");
  return inCombat([actor], async (combat) => {
    if (count === 1 && !actor.pack && !combatantIn(combat, actor)) return [actor];
    if (actorType(actor)?.character) {
      refuse(actor.pack ? "DT.Refusal.InCompendium" : "DT.Fight.Refusal.OnlyOnce", { name: actor.name });
    }
    return numberedCopies(actor, count, combat);
  });
}

export function addParty(
  party: [Actor.Implementation, ...Actor.Implementation[]],
): Promise<Combat.Implementation | null> {
  return inCombat(party, () => Promise.resolve(party));
}
