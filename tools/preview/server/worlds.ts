import { readFileSync } from "node:fs";
import { asData, type Source } from "../shared/data";
import { WORLD_KINDS } from "../shared/kinds";
import type { WorldData } from "../shared/protocol";
import { OWNERSHIP_LEVELS, SEATS, userId } from "../shared/users";
import type { Pack } from "./packages";

const CHARACTER_TYPES = ["toad", "dog"];
const OPPONENT_TYPES = ["monster", "npc"];
const PLAYERS = ["player1", "player2"];

function emptyWorld(): WorldData {
  const documents = Object.fromEntries(
    WORLD_KINDS.map((kind): [string, Source[]] => [kind, []]),
  ) as WorldData["documents"];
  documents.User = Object.entries(SEATS).map(([seat, user]) => ({ _id: userId(seat), ...user }));
  return { documents, settings: {} };
}

/** Each player gets a character from each game, and the GM two opponents from each. */
function sampleWorld(packs: Pack[]): WorldData {
  const world = emptyWorld();
  const actors = packs
    .filter(({ entry }) => entry.type === "Actor")
    .flatMap(({ id, documents }) =>
      documents.map((source): Source => {
        const _stats = { ...asData(source._stats), compendiumSource: `Compendium.${id}.Actor.${source._id}` };
        return { ...structuredClone(source), folder: null, ownership: {}, _stats };
      }),
    )
    .sort((a, b) => Number(a.sort ?? 0) - Number(b.sort ?? 0));

  for (const type of [...CHARACTER_TYPES, ...OPPONENT_TYPES]) {
    const chosen = actors.filter((actor) => actor.type === type).slice(0, PLAYERS.length);
    world.documents.Actor.push(...chosen);
    if (!CHARACTER_TYPES.includes(type)) continue;
    for (const [index, actor] of chosen.entries()) {
      const player = world.documents.User.find(({ _id }) => _id === userId(PLAYERS[index] ?? ""));
      if (!player) continue;
      actor.ownership = { default: OWNERSHIP_LEVELS.LIMITED, [player._id]: OWNERSHIP_LEVELS.OWNER };
      player.character ??= actor._id;
    }
  }
  return world;
}

/** `world` is "empty", "sample" or the path of a saved world, which may leave out what it does not need. */
export function openWorld(world: string, packs: Pack[]): WorldData {
  if (world === "empty") return emptyWorld();
  if (world === "sample") return sampleWorld(packs);
  const saved = JSON.parse(readFileSync(world, "utf8")) as Partial<WorldData>;
  return { documents: { ...emptyWorld().documents, ...saved.documents }, settings: saved.settings ?? {} };
}
