import { readFileSync } from "node:fs";
import { asData, asSources, type Source } from "../shared/data";
import { WORLD_KINDS } from "../shared/kinds";
import type { WorldData } from "../shared/protocol";
import { OWNERSHIP_LEVELS, SEATS, userId } from "../shared/users";
import type { Pack } from "./packages";
import { sampleScene } from "./sample-scene";

const GAMES = [
  { character: "toad", opponent: "monster" },
  { character: "dog", opponent: "npc" },
];
const PLAYERS = ["player1", "player2"];

function emptyWorld(): WorldData {
  const documents = Object.fromEntries(
    WORLD_KINDS.map((kind): [string, Source[]] => [kind, []]),
  ) as WorldData["documents"];
  documents.User = Object.entries(SEATS).map(([seat, user]) => ({ _id: userId(seat), ...user }));
  return { documents, settings: {} };
}

/** A scene with walls, from an adventure for this type of character. */
function mapFor(character: string, packs: Pack[]): Source | undefined {
  return packs
    .flatMap(({ entry, documents }) => (entry.type === "Adventure" ? documents : []))
    .filter(({ actors }) => asSources(actors).some(({ type }) => type === character))
    .flatMap(({ scenes }) => asSources(scenes))
    .find(({ walls }) => asSources(walls).length > 0);
}

/** Each game has a scene, with a character for each player and two opponents for the GM. */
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
  const firstOf = (type: string): Source[] => actors.filter((actor) => actor.type === type).slice(0, PLAYERS.length);

  for (const { character, opponent } of GAMES) {
    const [party, foes] = [firstOf(character), firstOf(opponent)];
    if (party.length === 0) continue;
    world.documents.Actor.push(...party, ...foes);
    const scene = sampleScene(party, foes, mapFor(character, packs));
    world.documents.Scene.push({ ...scene, active: world.documents.Scene.length === 0 });
    for (const [index, actor] of party.entries()) {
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
