import { t } from "./text";

/** What a viewer may know of an actor. Cards, dice, pickers, sheets, the tracker and the map all ask here. */
export interface Knowledge {
  /** That it is there at all. */
  present: boolean;
  /** What the table calls it and sees of it: its token's name and picture, which may be a disguise. */
  name: string;
  img: string | null;
  /** Its level, scores, HP and gear. */
  numbers: boolean;
}

/** Where an actor stands before the table. */
type Place = Combatant.Implementation | TokenDocument.Implementation;

const ending = new Set<Combat.Implementation>();

/** Foundry has dropped a combat by the time that its end is told, and with it who was hidden there. */
export async function whileEnding(combat: Combat.Implementation, tell: () => unknown): Promise<void> {
  ending.add(combat);
  try {
    await tell();
  } finally {
    ending.delete(combat);
  }
}

/** What is being played counts before what is only prepared, and a fight before the map. */
function placeOf(actor: Actor.Implementation): Place | undefined {
  const isIts = (place: Place): boolean => place.actorId === actor.id && place.actor?.uuid === actor.uuid;
  const rows = (combats: Combat.Implementation[]): Place[] =>
    combats.flatMap(({ combatants }) => combatants.filter(isIts));
  const tokens = (scenes: (Scene.Implementation | null | undefined)[]): Place[] =>
    scenes.flatMap((scene) => scene?.tokens.filter((token) => token.actorLink && isIts(token)) ?? []);
  const combats = [...ending, ...game.combats];
  const places = [
    rows(combats.filter(({ started }) => started)),
    rows(combats),
    actor.token ? [actor.token] : tokens([game.scenes.active, game.scenes.viewed]),
    // A player may be on a map that the GM is not looking at.
    tokens(game.scenes.contents).filter(({ hidden }) => !hidden),
  ].find(({ length }) => length);
  return places?.find(({ hidden }) => !hidden) ?? places?.[0];
}

function pictureOf(place: Place): string | null {
  return place instanceof TokenDocument ? place.texture.src : place.img;
}

/**
 * Asks about an actor, or about one of its tokens or rows. With no viewer, it is what may be said in front of everyone.
 * The players' own actors are no secret.
 */
export function knowledgeOf(subject: Actor.Implementation | Place, viewer?: User.Implementation): Knowledge {
  const actor = subject instanceof Actor ? subject : subject.actor;
  const place = subject instanceof Actor ? (subject.hasPlayerOwner ? undefined : placeOf(subject)) : subject;
  const may = (level: "OBSERVER" | "OWNER"): boolean =>
    Boolean(viewer && (viewer.isGM || actor?.testUserPermission(viewer, level)));

  const present = !place?.hidden || may("OWNER");
  if (viewer && !present) return { present, name: t("DT.Someone"), img: null, numbers: false };
  const name = place?.name ?? actor?.token?.name ?? actor?.name ?? "";
  const disguised = place && (place === subject || name !== actor?.name);
  return {
    present,
    name,
    img: disguised ? pictureOf(place) : (actor?.img ?? null),
    numbers: Boolean(actor?.hasPlayerOwner) || may("OBSERVER"),
  };
}
