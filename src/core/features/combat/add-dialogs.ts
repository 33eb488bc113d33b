import { isActor, nameOf } from "../../foundry/access";
import { actorType, gameOf, games } from "../../foundry/games";
import { isCharacterOrFollower, isStash, withFollowers } from "../../foundry/party";
import { offeredGames } from "../../foundry/settings";
import { byName, t } from "../../foundry/text";
import { ask } from "../../windows/ask";
import { pickSeveral, type Entry } from "../../windows/picker";
import { addParty, addToFight, isFighting } from "./add";
import { gameIn } from "./rules";
import { spareTokens } from "./tokens";

/** Asking whom to add to a combat, and how many. */

/** A character or a token joins at once; for another opponent, it asks how many. */
export async function askToAdd(actor: Actor.Implementation): Promise<Combat.Implementation | null> {
  const tokens = spareTokens(actor, game.combats.viewed).length;
  const isOne = isCharacterOrFollower(actor) || (actor.token !== null && tokens > 0);
  return showingTracker(await (isOne ? addToFight({ actor }) : askHowMany(actor, tokens)));
}

function showingTracker(combat: Combat.Implementation | null): Combat.Implementation | null {
  if (combat) ui.combat.activate();
  return combat;
}

function askHowMany(actor: Actor.Implementation, tokens: number): Promise<Combat.Implementation | null> {
  const hint = t(tokens ? "DT.Fight.Add.Tokens" : "DT.Fight.Add.Hint", { tokens });
  return ask(
    {
      game: gameOf(actor)?.id,
      title: t("DT.Fight.Add.Named", { name: nameOf(actor) }),
      button: t("DT.Fight.Add.Title"),
      questions: [{ name: "count", label: t("DT.Fight.Add.Count"), hint, type: "number", value: tokens || 1, min: 1 }],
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

type Adding = Entry<() => Promise<Combat.Implementation | null>>;

function areFighting(actors: Actor.Implementation[]): boolean {
  const combat = game.combats.viewed;
  return Boolean(combat && actors.every((actor) => isFighting(actor, combat)));
}

function partyEntry(id: string, world: Actor.Implementation[]): Adding[] {
  const party = games
    .filter((definition) => definition.id === id)
    .flatMap(withFollowers)
    .filter((actor) => world.includes(actor) && actor.hasPlayerOwner);
  const [first, ...others] = party;
  if (!first) return [];
  return [
    {
      name: t("DT.Fight.Add.Party", { game: t(`DT.Game.${id}`) }),
      note: party.map(({ name }) => name).join(", "),
      img: first.img,
      value: async () => showingTracker(await addParty([first, ...others])),
      status: () => statusOf(areFighting(party), true),
    },
  ];
}

function actorEntry(listed: Listed, note: string): Adding {
  const { uuid, name, img } = listed;
  const isCharacter = actorType(listed)?.character ?? false;
  // An opponent may have joined as copies, which do not know where they came from.
  let added = false;
  return {
    name,
    note,
    img: img ?? null,
    async value(): Promise<Combat.Implementation | null> {
      const combat = await addByUuid(uuid);
      added ||= combat !== null;
      return combat;
    },
    status: () => statusOf(isCharacter && isActor(listed) ? areFighting([listed]) : added, isCharacter),
  };
}

function statusOf(added: boolean, onlyOnce: boolean): { text: string; spent: boolean } {
  return { text: added ? t("DT.Fight.Add.Added") : "", spent: added && onlyOnce };
}

/** Lists the party, the world's actors and the compendiums' opponents, of the combat's game. */
export function pickCombatants(): Promise<unknown> {
  const combat = game.combats.viewed;
  const playing = combat ? gameIn(combat)?.id : undefined;
  const ids = playing ? [playing] : offeredGames().map(({ id }) => id);
  const fits = (actor: Listed): boolean => ids.some((id) => id === gameOf(actor)?.id);
  const world = game.actors.filter(
    (actor) => fits(actor) && !isStash(actor) && !(actorType(actor)?.character && areFighting([actor])),
  );
  const packed = game.packs
    .filter(({ documentName }) => documentName === "Actor")
    .flatMap(({ index, title }) =>
      index.contents
        .filter(isListed)
        .filter((actor) => fits(actor) && !actorType(actor)?.character)
        .sort(byName)
        .map((actor) => actorEntry(actor, title)),
    );
  const entries = [
    ...ids.flatMap((id) => partyEntry(id, world)),
    ...world.sort(byName).map((actor) => actorEntry(actor, t(`TYPES.Actor.${actor.type}`))),
    ...packed,
  ];
  return pickSeveral({ title: t("DT.Fight.Add.Title"), game: playing, entries, each: (add) => add() });
}

export async function addByUuid(uuid: string): Promise<Combat.Implementation | null> {
  const actor: unknown = await fromUuid(uuid);
  return isActor(actor) ? askToAdd(actor) : null;
}
