import { areAdjacent, type Footprint } from "../rules";

function footprint({ x, y, width, height }: TokenDocument.Implementation, { grid }: Scene.Implementation): Footprint {
  return { x: x / grid.size, y: y / grid.size, width, height };
}

/** Whoever stands in plain sight beside one of an actor's tokens on these scenes. */
export function neighboursOf(actor: Actor.Implementation, scenes: Scene.Implementation[]): Actor.Implementation[] {
  return scenes.flatMap((scene) => {
    const own = scene.tokens.filter((token) =>
      actor.token ? token === actor.token : token.actorLink && token.actorId === actor.id,
    );
    const isBeside = (other: TokenDocument.Implementation): boolean =>
      !other.hidden &&
      !own.includes(other) &&
      own.some((token) => areAdjacent(footprint(token, scene), footprint(other, scene)));
    return scene.tokens.filter(isBeside).flatMap((token) => token.actor ?? []);
  });
}
