import { anyActor, optional, whole } from "../checks";
import type { ActorData } from "../creation/makers";
import { nameOf, storedSystem } from "../documents/access";
import { actorType, gameOf, type Options } from "../games";
import { announce, permitted } from "../hooks";
import { politely, refuse, requireGm } from "../refusal";
import { SYSTEM_ID } from "../system";
import { inLane } from "../writer/lanes";
import { COPIED_FOR } from "./copies";
import { fighterIn, type Fight } from "./fight";
import { gameIn } from "./rules";

/** Bringing actors into the viewed fight, with or without tokens. Load it on demand. */

const MOST_COPIES = 50;

/** The tracker views a new fight only once it has redrawn, so a quick second click must find it here. */
async function fightWithoutScene(): Promise<Fight> {
  const made = game.combats.find(({ active, scene }) => active && !scene);
  return made ?? (await Combat.create({ active: true })) ?? refuse("DT.Refusal.Failed");
}

/** Runs a job on the viewed fight, or on a new one. One at a time, so that quick clicks make one fight. */
function inFight(
  chosen: [Actor.Implementation, ...Actor.Implementation[]],
  job: (fight: Fight) => Promise<Actor.Implementation[]>,
): Promise<Fight | null> {
  return politely(() =>
    inLane("joining", async () => {
      requireGm();
      if (!permitted("addToFight", chosen)) return null;
      const [first] = chosen;
      const fight = game.combats.viewed ?? (await fightWithoutScene());
      const playing = gameIn(fight);
      if (playing && playing !== gameOf(first)) refuse("DT.Refusal.OtherGame", { name: first.name });
      const joining = await job(fight);
      const fighters = joining.map(({ id, token }) => ({
        actorId: id,
        ...(token && { tokenId: token.id, sceneId: token.parent?.id }),
      }));
      await fight.createEmbeddedDocuments("Combatant", fighters);
      announce("addToFight", fight, joining);
      return fight;
    }),
  );
}

/** Unhurt copies, numbered on from any that the world already has. */
async function numberedCopies(
  actor: Actor.Implementation,
  count: number,
  fight: Fight,
): Promise<Actor.Implementation[]> {
  const stem = nameOf(actor).replace(/ \d+$/, "");
  const taken = game.actors.map(({ name }) => (name.startsWith(`${stem} `) && Number(name.slice(stem.length))) || 0);
  const last = Math.max(0, ...taken.filter(Number.isInteger));
  const { effects, flags, ...source } = actor.pack ? game.actors.fromCompendium(actor) : actor.toObject();
  const system = { ...storedSystem(actor), ...gameOf(actor)?.fights.unhurt(actor) };
  const copies: ActorData[] = Array.from({ length: count }, (_, index) => {
    const name = `${stem} ${last + index + 1}`;
    return {
      ...structuredClone(source),
      name,
      system: structuredClone(system),
      effects: effects.filter(({ statuses }) => !statuses.length),
      // Its token must share the copy's wounds, and the original's receipts are not the copy's.
      prototypeToken: { ...source.prototypeToken, name, actorLink: true },
      flags: { ...flags, [SYSTEM_ID]: { [COPIED_FOR]: fight.id } },
    };
  });
  return Actor.createDocuments(copies);
}

/**
 * Adds an actor to the fight. Several of an opponent, or one that is in a compendium or in the fight already,
 * join as numbered copies. Resolves to the fight, or to null after a refusal.
 */
export function addToFight(options: Options): Promise<Fight | null> {
  const actor = anyActor(options.actor, "actor");
  const count = optional(whole(1, MOST_COPIES), 1)(options.count, "count");
  return inFight([actor], async (fight) => {
    if (count === 1 && !actor.pack && !fighterIn(fight, actor)) return [actor];
    if (actorType(actor)?.character) {
      refuse(actor.pack ? "DT.Refusal.InCompendium" : "DT.Fight.Refusal.OnlyOnce", { name: actor.name });
    }
    return numberedCopies(actor, count, fight);
  });
}

export function addParty(party: [Actor.Implementation, ...Actor.Implementation[]]): Promise<Fight | null> {
  return inFight(party, () => Promise.resolve(party));
}
