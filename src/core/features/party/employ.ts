import { nameOf, updateDocument, type Update } from "../../foundry/access";
import { anyActor, optional } from "../../foundry/checks";
import { actorType, gameOf } from "../../foundry/games";
import { hasLeft, isCharacter, membershipOf } from "../../foundry/party";
import { refuse } from "../../foundry/refusal";
import { SYSTEM_ID } from "../../foundry/system";
import { phrase } from "../../foundry/text";
import { defineAction } from "../../road/cards/perform";
import { swap, type Change } from "../../road/changes/changes";
import { worldIsNewer } from "../../road/format";
import { defaultToken, tokenArt } from "../../rules/tokens";

/** The employer, and their players, for whom a follower's ownership and token were last set. */
const FITTED_FOR = `flags.${SYSTEM_ID}.fittedFor`;

/** It must still serve whom it did, so that two cannot hire one creature. With no employer, it leaves. */
export function serve(follower: Actor.Implementation, employer: Actor.Implementation | null): Change {
  const mayFollow = !follower.token && !isCharacter(follower);
  if (employer && !(mayFollow && isCharacter(employer) && gameOf(employer) === gameOf(follower)))
    refuse("DT.Party.CannotFollow");
  return swap(follower, "employer", membershipOf(follower).employer, employer?.id ?? "");
}

/** A GM has `targets` follow the character `actor` or, with none, nobody. */
export const employ = defineAction({
  id: "employ",
  gmOnly: true,
  mode: "public",
  actor: optional(anyActor),
  maxTargets: ({ targets }) => Math.max(targets.length, 1),
  resolve({ actor, targets }) {
    // The dead can still be dismissed, so the game's table cannot bar them.
    const gone = actor && targets.find(hasLeft);
    if (gone) refuse(`DT.Barred.${membershipOf(gone).retired ? "retired" : "dead"}`, { name: nameOf(gone) });
    const text = actor ? phrase("DT.Party.Row.follows", { name: nameOf(actor) }) : phrase("DT.Party.Row.leaves");
    return {
      title: phrase("DT.Party.Followers"),
      rows: targets.map((target) => ({ id: target.uuid, target, text, changes: [serve(target, actor)] })),
    };
  },
});

/** Whoever plays the employer plays the follower, with a token like a character's. Out of service, it is the GM's. */
function fittingOf(actor: Actor.Implementation, id: unknown): Update | null {
  const type = actorType(actor);
  if (!type || typeof id !== "string") return null;
  const employer = game.actors.get(id);
  const owners = game.users.filter((user) => !user.isGM && employer?.testUserPermission(user, "OWNER") === true);
  const fittedFor = employer ? [id, ...owners.map((user) => user.id).sort()].join() : "";
  if (fittedFor === (foundry.utils.getProperty(actor, FITTED_FOR) ?? "")) return null;
  const { NONE, LIMITED, OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const others = employer ? LIMITED : NONE;
  const levels = game.users.map((user) => [user.id, owners.includes(user) ? OWNER : others]);
  const img = actor.img ?? type.img;
  const { texture, actorLink, appendNumber, disposition, sight } = defaultToken(
    { ...type, character: Boolean(employer) },
    img,
  );
  const hasOwnArt = actor.prototypeToken.texture.src !== tokenArt(img, !employer);
  return {
    [FITTED_FOR]: fittedFor,
    ownership: { default: others, ...Object.fromEntries(levels) },
    prototypeToken: { actorLink, appendNumber, disposition, sight, ...(!hasOwnArt && { texture }) },
  };
}

/** Call before an update, so that a new employer and all that follows from it are one write. */
export function fitFollower(actor: Actor.Implementation, changed: object): void {
  const fitting = game.user.isGM && fittingOf(actor, foundry.utils.getProperty(changed, "system.employer"));
  if (fitting) foundry.utils.mergeObject(changed, fitting);
}

/** An employer may have changed hands or been deleted, or a player may have undone a hiring with no GM to see to it. */
export function fitFollowers(): void {
  if (!game.user.isActiveGM || worldIsNewer()) return;
  for (const actor of game.actors) {
    const fitting = fittingOf(actor, membershipOf(actor).employer);
    if (fitting) void updateDocument(actor, fitting);
  }
}
