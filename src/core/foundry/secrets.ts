/** What a viewer may know of an actor. Cards, dice, pickers, the tracker and the map all ask here. */
export interface Knowledge {
  /** That it is there at all. */
  present: boolean;
  /** What the table calls it and sees of it: its token's name and picture, which may be a disguise. */
  name: string;
  img: string | null;
  /** Its level, scores, HP and gear. */
  numbers: boolean;
}

interface Appearance {
  name: string;
  img?: string | null;
  hidden: boolean;
}

/** How an opponent stands before the table: in a fight or else on the map. */
function appearanceOf(actor: Actor.Implementation): Appearance | undefined {
  const combatants = game.combats.contents.flatMap((combat) =>
    combat.combatants.filter((each) => each.actorId === actor.id && each.actor?.uuid === actor.uuid),
  );
  const combatant = combatants.find(({ hidden }) => hidden) ?? combatants[0];
  if (combatant) return { name: combatant.name ?? actor.name, img: combatant.img, hidden: combatant.hidden };

  const scenes = [...new Set([game.scenes.active, game.scenes.viewed])].flatMap((scene) => scene ?? []);
  const tokens = actor.token
    ? [actor.token]
    : scenes.flatMap((scene) => scene.tokens.filter(({ actorLink, actorId }) => actorLink && actorId === actor.id));
  const token = tokens.find(({ hidden }) => !hidden) ?? tokens[0];
  return token && { name: token.name, img: token.texture.src, hidden: token.hidden };
}

/** With no viewer, what may be said in front of everyone. The players' own actors are no secret. */
export function knowledgeOf(actor: Actor.Implementation, viewer?: User.Implementation): Knowledge {
  const { hasPlayerOwner, token, img } = actor;
  if (hasPlayerOwner) return { present: true, name: token?.name ?? actor.name, img, numbers: true };
  const seen = appearanceOf(actor);
  const name = seen?.name ?? actor.name;
  return {
    present: !seen?.hidden || Boolean(viewer?.isGM),
    name,
    img: name === actor.name ? img : (seen?.img ?? null),
    numbers: viewer ? actor.testUserPermission(viewer, "OBSERVER") : false,
  };
}
