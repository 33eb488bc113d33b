import { isA, type ActorOf } from "../../core/foundry/checks";
import { DogData } from "./dog";

/** The players' living dogs or, while no player has one, every living dog. */
export function party(): ActorOf<DogData>[] {
  const dogs = game.actors.contents.flatMap((actor: Actor.Implementation) =>
    isA(actor, DogData) && !actor.system.dead ? [actor] : [],
  );
  const played = dogs.filter(({ hasPlayerOwner }) => hasPlayerOwner);
  return played.length ? played : dogs;
}
