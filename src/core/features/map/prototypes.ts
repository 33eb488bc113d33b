import { isActor, updateDocument, type Update } from "../../foundry/access";
import { actorType, type ActorType } from "../../foundry/games";
import { likenessOf } from "../../rules/likeness";
import { defaultToken, freshPortrait, tokenArt } from "../../rules/tokens";
import { die } from "../creation/sources";

/** The picture and the token that an actor gets with no set-up. */

function pictureFor({ name }: Actor.Implementation, { portraits, img }: ActorType): string {
  const inUse = game.actors.map((actor) => actor.img);
  return portraits ? freshPortrait(portraits, inUse, die) : (likenessOf(name) ?? img);
}

/** Call before an actor is created. A copy or an import keeps whatever it came with. */
export function dressNewActor(actor: Actor.Implementation, given: Actor.CreateData): void {
  const type = actorType(actor);
  if (!type) return;
  const img = given.img ?? pictureFor(actor, type);
  const unset = Object.entries(defaultToken(type, img)).filter(([key]) => !(key in (given.prototypeToken ?? {})));
  actor.updateSource({ img, prototypeToken: Object.fromEntries(unset) });
  // An import from a world of format 1 is known by having all three of its defaults.
  const { displayName, lockRotation, sight } = actor._source.prototypeToken;
  if (!displayName && !lockRotation && sight.range === 0) actor.updateSource(upgradePrototype(actor, type));
}

/** Call before an update. The token takes a new picture or name, unless it has been given one of its own. */
export function followLooks(actor: Actor.Implementation, changed: Actor.UpdateData): void {
  const { getProperty, setProperty } = foundry.utils;
  const type = actorType(actor);
  if (!type || actor.token) return;
  const follow = (key: string, from: string, to: string): void => {
    const path = `prototypeToken.${key}`;
    if (getProperty(actor, path) === from && getProperty(changed, path) === undefined) setProperty(changed, path, to);
  };
  const art = (img: string): string => tokenArt(img, type.character);
  if (changed.name) follow("name", actor.name, changed.name);
  if (changed.img && actor.img) follow("texture.src", art(actor.img), art(changed.img));
}

interface OldToken {
  texture: { src: string | null };
  displayName: number;
  lockRotation: boolean;
  sight: { enabled: boolean; range: number | null };
}

/** Today's default for each setting that still has the default of format 1. */
function upgrade(token: OldToken, type: ActorType): Update {
  const { src } = token.texture;
  const { texture, displayName, lockRotation, sight } = defaultToken(type, src ?? type.img);
  return {
    ...(texture.src !== src && { texture }),
    ...(!token.displayName && { displayName }),
    ...(!token.lockRotation && { lockRotation }),
    ...(!token.sight.enabled && token.sight.range === 0 && { sight }),
  };
}

function upgradePrototype({ _source: { prototypeToken: token } }: Actor.Implementation, type: ActorType): Update {
  const numbered = !type.character && !token.actorLink && { appendNumber: true };
  return { prototypeToken: { ...upgrade(token, type), ...numbered } };
}

/** Brings the tokens of these actors and scenes up from format 1. A second run changes nothing more. */
export async function upgradeTokens(documents: unknown[]): Promise<void> {
  for (const actor of documents.filter(isActor)) {
    const type = actorType(actor);
    if (type) await updateDocument(actor, upgradePrototype(actor, type));
  }
  for (const scene of documents.filter((each): each is Scene.Implementation => each instanceof Scene)) {
    const updates = scene.tokens.contents.flatMap(({ id, actor, _source }) => {
      const type = actor && actorType(actor);
      return type ? { _id: id, ...upgrade(_source, type) } : [];
    });
    await scene.updateEmbeddedDocuments("Token", updates);
  }
}
