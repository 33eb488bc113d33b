import { isActor, nameOf } from "../../foundry/access";
import { actorType, gameOf } from "../../foundry/games";
import { offeredGames } from "../../foundry/settings";
import { byName, t } from "../../foundry/text";
import { ask } from "../../windows/ask";
import { pick } from "../../windows/picker";
import { addParty, addToFight } from "./add";
import { combatantIn } from "./model";
import { gameIn } from "./rules";

/** Asking whom to add to a combat, and how many. */

/** A character joins at once; for an opponent, it asks how many. */
export function askToAdd(actor: Actor.Implementation): Promise<Combat.Implementation | null> {
  if (actorType(actor)?.character) return addToFight({ actor });
  const question = { name: "count", label: t("DT.Fight.Add.Count"), hint: t("DT.Fight.Add.Hint") };
  return ask(
    {
      game: gameOf(actor)?.id,
      title: t("DT.Fight.Add.Named", { name: nameOf(actor) }),
      button: t("DT.Fight.Add.Title"),
      questions: [{ ...question, type: "number", value: 1, min: 1 }],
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

function isListed<Entry extends object>(entry: Entry): entry is Entry & Listed {
  return "type" in entry && "name" in entry;
}

/** Lists the party, the world's actors and the compendiums' opponents, of the combat's game. */
export async function pickCombatants(): Promise<unknown> {
  const combat = game.combats.viewed;
  const playing = combat ? gameIn(combat)?.id : undefined;
  const ids = playing ? [playing] : offeredGames().map(({ id }) => id);
  const fits = (actor: Listed): boolean => ids.some((id) => id === gameOf(actor)?.id);
  const isOut = (actor: Actor.Implementation): boolean => !combat || !combatantIn(combat, actor);
  const world = game.actors.filter((actor) => fits(actor) && (isOut(actor) || !actorType(actor)?.character));

  const parties = ids.flatMap((id) => {
    const party = world.filter(
      (actor) => gameOf(actor)?.id === id && actorType(actor)?.character && actor.hasPlayerOwner,
    );
    const [first, ...others] = party;
    const name = t("DT.Fight.Add.Party", { game: t(`DT.Game.${id}`) });
    const note = party.map((actor) => actor.name).join(", ");
    return first ? { name, note, img: first.img, value: () => addParty([first, ...others]) } : [];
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
      index.contents
        .filter(isListed)
        .filter((actor) => fits(actor) && !actorType(actor)?.character)
        .sort(byName)
        .map((actor) => entry(actor, title)),
    );
  const entries = [
    ...parties,
    ...world.sort(byName).map((actor) => entry(actor, t(`TYPES.Actor.${actor.type}`))),
    ...packed,
  ];
  return (await pick(t("DT.Fight.Add.Title"), entries, playing))?.();
}

export async function addByUuid(uuid: string): Promise<Combat.Implementation | null> {
  const actor: unknown = await fromUuid(uuid);
  return isActor(actor) ? askToAdd(actor) : null;
}
