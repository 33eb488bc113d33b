import { anyActor, optional, whole } from "../checks";
import { isActor, nameOf } from "../documents/access";
import { actorType, gameOf, type Options } from "../games";
import { announce, permitted } from "../hooks";
import { politely, refuse } from "../refusal";
import { offeredGames } from "../settings";
import { ask } from "../sheets/ask";
import { pick } from "../sheets/picker";
import { SYSTEM_ID } from "../system";
import { t } from "../text";
import { inLane } from "../writer/lanes";
import { COPY_FLAG } from "./copies";
import { fighterIn, type Fight } from "./fight";
import { rulesForActor, rulesOf } from "./rules";

/** Bringing actors into the viewed fight, with or without tokens. Load it on demand. */

const MOST_COPIES = 50;

/** Runs a job on the viewed fight, or on a new one. One at a time, so that quick clicks make one fight. */
function inFight(
  chosen: [Actor.Implementation, ...Actor.Implementation[]],
  job: (fight: Fight) => Promise<Actor.Implementation[]>,
): Promise<Fight | null> {
  return politely(() =>
    inLane("joining", async () => {
      if (!game.user.isGM) refuse("DT.Refusal.GmOnly");
      if (!permitted("addToFight", chosen)) return null;
      const [first] = chosen;
      const fight = game.combats.viewed ?? (await Combat.create({ active: true })) ?? refuse("DT.Refusal.Failed");
      const rules = rulesOf(fight);
      if (rules && rules !== rulesForActor(first)) refuse("DT.Refusal.OtherGame", { name: first.name });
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
async function copiesOf(actor: Actor.Implementation, count: number, fight: Fight): Promise<Actor.Implementation[]> {
  const stem = nameOf(actor).replace(/ \d+$/, "");
  const taken = game.actors.map(({ name }) => (name.startsWith(`${stem} `) && Number(name.slice(stem.length))) || 0);
  const last = Math.max(0, ...taken.filter(Number.isInteger));
  const { effects, flags, ...source } = actor.pack ? game.actors.fromCompendium(actor) : actor.toObject();
  const system = { ...(source.system as object), ...rulesForActor(actor)?.unhurt(actor) };
  const copies = Array.from({ length: count }, (_, index) => {
    const name = `${stem} ${last + index + 1}`;
    return foundry.utils.expandObject({
      ...structuredClone(source),
      name,
      system: structuredClone(system),
      effects: effects.filter(({ statuses }) => !statuses.length),
      // Its token must share the copy's wounds, and the original's receipts are not the copy's.
      prototypeToken: { ...source.prototypeToken, name, actorLink: true },
      flags: { ...flags, [SYSTEM_ID]: {} },
      [COPY_FLAG]: fight.id,
    });
  });
  return Actor.createDocuments(copies as never[]);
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
    return copiesOf(actor, count, fight);
  });
}

/** A character joins at once; for an opponent, it asks how many. */
export function askToAdd(actor: Actor.Implementation): Promise<Fight | null> {
  if (actorType(actor)?.character) return addToFight({ actor });
  const question = { name: "count", label: t("DT.Fight.Add.Count"), hint: t("DT.Fight.Add.Hint") };
  return ask(
    {
      title: t("DT.Fight.Add.Named", { name: nameOf(actor) }),
      button: t("DT.Fight.Add.Title"),
      questions: [{ ...question, type: "number", value: 1, min: 1, max: MOST_COPIES }],
    },
    (options) => addToFight({ ...options, actor }),
  );
}

interface Listed {
  uuid: string;
  name: string;
  type: string;
  img?: string | null;
}

/** Lists the party, the world's actors and the compendiums' opponents, of the fight's game. */
export async function pickFighters(): Promise<unknown> {
  const fight = game.combats.viewed;
  const playing = fight && rulesOf(fight)?.game;
  const ids = playing ? [playing] : offeredGames().map(({ id }) => id);
  const fits = (actor: Listed): boolean => ids.some((id) => id === gameOf(actor)?.id);
  const isOut = (actor: Actor.Implementation): boolean => !fight || !fighterIn(fight, actor);
  const world = game.actors.filter((actor) => fits(actor) && (isOut(actor) || !actorType(actor)?.character));

  const parties = ids.flatMap((id) => {
    const party = world.filter(
      (actor) => gameOf(actor)?.id === id && actorType(actor)?.character && actor.hasPlayerOwner,
    );
    const [first, ...others] = party;
    const name = t("DT.Fight.Add.Party", { game: t(`DT.Game.${id}`) });
    const note = party.map((actor) => actor.name).join(", ");
    return first
      ? { name, note, img: first.img, value: () => inFight([first, ...others], () => Promise.resolve(party)) }
      : [];
  });
  const entry = ({ uuid, name, img }: Listed, note: string): (typeof parties)[number] => ({
    name,
    note,
    img: img ?? null,
    value: () => addByUuid(uuid),
  });
  const packed = game.packs
    .filter(({ documentName }) => documentName === "Actor")
    .flatMap(({ index, title }) =>
      (index.contents as unknown as Listed[])
        .filter((actor) => fits(actor) && !actorType(actor)?.character)
        .map((actor) => entry(actor, title)),
    );
  const entries = [...parties, ...world.map((actor) => entry(actor, t(`TYPES.Actor.${actor.type}`))), ...packed];
  return (await pick(t("DT.Fight.Add.Title"), entries))?.();
}

export async function addByUuid(uuid: string): Promise<Fight | null> {
  const actor: unknown = await fromUuid(uuid);
  return isActor(actor) ? askToAdd(actor) : null;
}
