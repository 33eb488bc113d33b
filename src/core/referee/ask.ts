import type { Card } from "../cards/card";
import { anyActor, listOf, oneOf, optional } from "../checks";
import { gameOf, testNamed, type Options } from "../games";
import { chosenMode } from "../host/generation";
import { politely, refuse } from "../refusal";
import { ASKED_MODES } from "./tests";

/**
 * A GM asks `actors`, by default the party, for a test with a `threshold` or a `modifier`.
 * The answers are rolled in `mode`, by default the GM's own, whatever their rollers have picked.
 */
export function askForTest(test: string, options: Options = {}): Promise<Card | null> {
  return politely(async () => {
    const { definition, key } = testNamed(test);
    const actors = new Set(optional(listOf(anyActor), definition.party())(options.actors, "actors"));
    if (!actors.size) refuse("DT.Ask.Nobody");
    for (const actor of actors)
      if (gameOf(actor)?.id !== definition.id) refuse("DT.Refusal.OtherGame", { name: actor.name });

    const { ask, difficulty } = await definition.load.tests();
    const own = chosenMode();
    return ask({
      test: key,
      difficulty: optional(difficulty.check)(options[difficulty.option], difficulty.option),
      visibility: optional(oneOf(ASKED_MODES), own === "self" ? "blind" : own)(options.mode, "mode"),
      asked: [...actors].map(({ uuid }) => uuid),
    });
  });
}
