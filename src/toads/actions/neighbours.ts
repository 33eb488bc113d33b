import { knowledgeOf } from "../../core/foundry/secrets";
import { tokensOf } from "../../core/road/tokens";
import { areAdjacent, type Footprint } from "../rules";

type Token = TokenDocument.Implementation;

function footprint({ x, y, width, height, elevation }: Token, { grid }: Scene.Implementation): Footprint {
  return { x: x / grid.size, y: y / grid.size, width, height, elevation: elevation / grid.distance };
}

/** Only v14's scenes have levels. */
function levelOf({ _source }: Token): unknown {
  return foundry.utils.getProperty(_source, "level");
}

/** Whoever stands in plain sight beside one of an actor's tokens on these scenes. */
export function neighboursOf(actor: Actor.Implementation, scenes: Scene.Implementation[]): Actor.Implementation[] {
  return scenes.flatMap((scene) => {
    const own = tokensOf(actor, scene).filter((token) => token.actor === actor);
    const touch = (a: Token, b: Token): boolean =>
      levelOf(a) === levelOf(b) && areAdjacent(footprint(a, scene), footprint(b, scene));
    return scene.tokens
      .filter((other) => knowledgeOf(other).present && !own.includes(other) && own.some((token) => touch(token, other)))
      .flatMap((token) => token.actor ?? [])
      .filter((other) => knowledgeOf(other).present);
  });
}
