import { nameOf } from "../../foundry/access";
import { anyActor, listOf, oneOf, optional, someOptions } from "../../foundry/checks";
import { gameOf, testNamed, type Options } from "../../foundry/games";
import { chosenMode } from "../../foundry/generation";
import { refuse, warnIfRefused } from "../../foundry/refusal";
import type { Card } from "../../road/cards/card";
import { ASKED_MODES } from "./tests";

/**
 * A GM asks `actors`, by default the party, for a test with a `threshold` or a `modifier`.
 * The answers are rolled in `mode`, by default the GM's own, whatever their rollers have picked.
 */
export function askForTest(test: string, given: Options = {}): Promise<Card | null> {
  return warnIfRefused(() => {
    const options = someOptions(given, "options");
    const { definition, key } = testNamed(test);
    const actors = new Set(optional(listOf(anyActor), definition.party())(options.actors, "actors"));
    if (!actors.size) refuse("DT.Ask.Nobody");
    for (const actor of actors)
      if (gameOf(actor)?.id !== definition.id) refuse("DT.Refusal.OtherGame", { name: nameOf(actor) });

    const { ask, difficulty } = definition.tests;
    const own = chosenMode();
    return ask({
      test: key,
      difficulty: optional(difficulty.check)(options[difficulty.option], difficulty.option),
      visibility: optional(oneOf(ASKED_MODES), own === "self" ? "blind" : own)(options.mode, "mode"),
      asked: [...actors].map(({ uuid }) => uuid),
    });
  });
}
