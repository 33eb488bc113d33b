/** Which tokens an actor has, and whether it is a creature itself or only the base that they are drawn from. */

type Token = TokenDocument.Implementation;

/** A token's own actor has that one token. A sidebar actor has every token that was made from it. */
export function tokensOf(actor: Actor.Implementation, scene: Scene.Implementation | null | undefined): Token[] {
  return scene?.tokens.filter((token) => (actor.token ? token === actor.token : token.actorId === actor.id)) ?? [];
}

export function tokensEverywhere(actor: Actor.Implementation): Token[] {
  return game.scenes.contents.flatMap((scene) => tokensOf(actor, scene));
}

function isUnlinked(actor: Actor.Implementation): boolean {
  return !actor.token && !actor.prototypeToken.actorLink && !tokensEverywhere(actor).some(({ actorLink }) => actorLink);
}

/** One that fights with no token goes on doing so while its tokens only wait on other scenes. */
function fightsAsItself(actor: Actor.Implementation): boolean {
  const hasRow = game.combats.some(({ combatants }) => combatants.some((row) => !row.tokenId && row.actor === actor));
  return hasRow && !tokensOf(actor, game.scenes.active ?? game.scenes.viewed).length;
}

/** Every unlinked token would share the harm that its base actor took, so a base actor is never a target. */
export function isBaseActor(actor: Actor.Implementation): boolean {
  return isUnlinked(actor) && tokensEverywhere(actor).length > 0 && !fightsAsItself(actor);
}

/** Where the group plays on a map, an unlinked actor will have tokens sooner or later. A bare picture is no map. */
export function isMeantForTokens(actor: Actor.Implementation): boolean {
  const scene = game.scenes.viewed;
  const onMap = scene && (scene.grid.type >= CONST.GRID_TYPES.SQUARE || scene.tokens.size > 0);
  return onMap ? isUnlinked(actor) : isBaseActor(actor);
}

/** Whom a row of the tracker stands for. One whose unlinked token is gone falls back on the base actor. */
export function targetOf({ actor, token, tokenId }: Combatant.Implementation): Actor.Implementation | null {
  if (!actor || token) return actor;
  return (tokenId ? isUnlinked(actor) : isBaseActor(actor)) ? null : actor;
}

/** A token as it is drawn for this user, if it is. */
export function drawn(token: Token | null): foundry.canvas.placeables.Token.Implementation | null {
  return canvas.ready && token?.object?.isVisible ? token.object : null;
}
