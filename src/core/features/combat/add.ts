import { anyActor, optional, someOptions, whole } from "../../foundry/checks";
import { gameOf, type Options } from "../../foundry/games";
import { announce, permitted } from "../../foundry/hooks";
import { isCharacterOrFollower, isStash } from "../../foundry/party";
import { refuse, requireGm, warnIfRefused } from "../../foundry/refusal";
import { isMeantForTokens } from "../../road/tokens";
import { inLane } from "../../road/writer/lanes";
import { makeCopies } from "./copies";
import { combatantIn } from "./model";
import { gameIn } from "./rules";
import { spareTokens, tokenFields } from "./tokens";

/** Bringing actors into the viewed combat, with or without tokens. */

export const MOST_COPIES = 50;

interface Arrival {
  actor: Actor.Implementation;
  token?: TokenDocument.Implementation;
  hidden?: boolean;
}

/** The tracker views a new combat only once it has redrawn, so a quick second click must find it here. */
async function combatWithoutScene(): Promise<Combat.Implementation> {
  const made = game.combats.find(({ active, scene }) => active && !scene);
  return made ?? (await Combat.create({ active: true })) ?? refuse("DT.Refusal.Failed");
}

/** Runs a job on the viewed combat, or on a new one. One at a time, so that quick clicks make one combat. */
export function inCombat(
  chosen: [Actor.Implementation, ...Actor.Implementation[]],
  job: (combat: Combat.Implementation) => Arrival[] | Promise<Arrival[]>,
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
      const combatants = joining.map(({ actor, token, hidden = false }) => ({
        actorId: actor.id,
        hidden,
        ...(token && tokenFields(token)),
      }));
      await combat.createEmbeddedDocuments("Combatant", combatants);
      const actors = joining.map(({ actor, token }) => token?.actor ?? actor);
      announce("addToFight", combat, actors);
      return combat;
    }),
  );
}

/** A character's one row, or none if they have it already. */
function characterJoins(actor: Actor.Implementation, combat: Combat.Implementation): Arrival[] {
  const tokens = spareTokens(actor, combat);
  const token = tokens.find(({ actorLink }) => actorLink) ?? tokens[0];
  return isFighting(actor, combat) ? [] : [{ actor, token }];
}

/** Its tokens join first, and numbered copies make up the count. With no map, a lone opponent fights as itself. */
async function opponentsJoin(
  actor: Actor.Implementation,
  combat: Combat.Implementation,
  count: number | null,
): Promise<Arrival[]> {
  const tokens = spareTokens(actor, combat).slice(0, count ?? Infinity);
  const wanted = count ?? (tokens.length || 1);
  const isFree = !actor.pack && !combatantIn(combat, actor) && !isMeantForTokens(actor);
  if (wanted === 1 && !tokens.length && isFree) return [{ actor }];
  // Copies are as secret as the tokens beside them.
  const beside = spareTokens(actor, null, combat.scene ?? undefined);
  const hidden = beside.length > 0 && beside.every((token) => token.hidden);
  const copies = await makeCopies(actor, wanted - tokens.length, combat, beside[0]);
  return [...tokens.map((token) => ({ actor, token })), ...copies.map((copy) => ({ actor: copy, hidden }))];
}

/** Whether the actor has a row, or one of its tokens has. */
export function isFighting(actor: Actor.Implementation, combat: Combat.Implementation): boolean {
  return actor.token
    ? Boolean(combatantIn(combat, actor))
    : combat.combatants.some(({ actorId }) => actorId === actor.id);
}

/** Adds an actor to the combat, by default with all its tokens. Resolves to the combat, or to null after a refusal. */
export async function addToFight(given: Options): Promise<Combat.Implementation | null> {
  const options = someOptions(given, "options");
  const actor = anyActor(options.actor, "actor");
  const count = optional(whole(1, MOST_COPIES))(options.count, "count");
  return inCombat([actor], (combat) => {
    if (isStash(actor)) refuse("DT.Barred.stash", { name: actor.name });
    if (!isCharacterOrFollower(actor)) return opponentsJoin(actor, combat, count);
    if (actor.pack) refuse("DT.Refusal.InCompendium", { name: actor.name });
    const joining = (count ?? 1) === 1 ? characterJoins(actor, combat) : [];
    return joining.length ? joining : refuse("DT.Fight.Refusal.OnlyOnce", { name: actor.name });
  });
}

export function addParty(
  party: [Actor.Implementation, ...Actor.Implementation[]],
): Promise<Combat.Implementation | null> {
  return inCombat(party, (combat) => party.flatMap((actor) => characterJoins(actor, combat)));
}
