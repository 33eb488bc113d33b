import type { Card } from "../cards/card";
import type { Offer } from "../cards/outcome";
import { defineAction, type Performer } from "../cards/perform";
import { anyActor, listOf, oneOf, optional, text } from "../checks";
import { actorAt, nameOf } from "../documents/access";
import { gameOf, type Options } from "../games";
import { chosenMode, type Mode } from "../host/generation";
import { politely, refuse } from "../refusal";
import { phrase } from "../text";
import { kitTesting, testKeys, type Kit } from "./kits";

/** An answer that only its roller saw would be of no use to whoever asked. */
export const ASKED_MODES = ["public", "gm", "blind"] as const;

interface Asked {
  test: string;
  difficulty: number | null;
  visibility: Mode;
  /** UUIDs, so that deleting one character leaves the others their buttons. */
  asked: string[];
}

const askers = new Map<Kit, Performer<Asked>>();

function answerFor(actor: Actor.Implementation, { tests }: Kit, { test, difficulty, visibility }: Asked): Offer {
  const options = { [tests.difficulty.option]: difficulty, mode: visibility, targets: [] };
  return {
    id: actor.uuid,
    label: phrase("DT.Ask.Answer", { name: nameOf(actor) }),
    actor,
    once: true,
    run: ({ answers }) => actor.rollTest(test, { ...options, answers }),
  };
}

/** Defines the action `toadsAsk` or `dogsAsk`. */
export function defineAsk(kit: Kit): void {
  const { tests } = kit;
  const present = ({ asked }: Asked): Actor.Implementation[] => asked.flatMap((uuid) => actorAt(uuid) ?? []);
  const ask = defineAction<null, null, Asked>({
    id: `${kit.id}Ask`,
    game: kit.id,
    mode: "public",
    input: {
      test: oneOf(tests.keys),
      difficulty: optional(tests.difficulty.check),
      visibility: oneOf(ASKED_MODES),
      asked: listOf(text()),
    },
    resolve: ({ input }) => ({
      title: phrase("DT.Ask.Title", { test: tests.label(input.test) }),
      lines: [
        { text: phrase(`DT.Ask.Sight.${input.visibility}`, { names: present(input).map(nameOf) }) },
        ...(input.difficulty
          ? [{ text: tests.difficulty.words(input.difficulty), secret: input.visibility === "blind" }]
          : []),
      ],
    }),
    offers: ({ input }) => present(input).map((actor) => answerFor(actor, kit, input)),
  });
  askers.set(kit, ask);
}

/**
 * A GM asks `actors`, by default the party, for a test with a `threshold` or a `modifier`.
 * The answers are rolled in `mode`, by default the GM's own, whatever their rollers have picked.
 */
export function askForTest(key: string, options: Options = {}): Promise<Card | null> {
  return politely(async () => {
    const test = oneOf(testKeys())(key, "test");
    const kit = kitTesting(test) ?? refuse("DT.Ask.Nobody");
    const actors = new Set(optional(listOf(anyActor), kit.party())(options.actors, "actors"));
    if (!actors.size) refuse("DT.Ask.Nobody");
    for (const actor of actors) if (gameOf(actor)?.id !== kit.id) refuse("DT.Refusal.OtherGame", { name: actor.name });

    const { option, check } = kit.tests.difficulty;
    const own = chosenMode();
    const card = await askers.get(kit)?.({
      test,
      difficulty: optional(check)(options[option], option),
      visibility: optional(oneOf(ASKED_MODES), own === "self" ? "blind" : own)(options.mode, "mode"),
      asked: [...actors].map(({ uuid }) => uuid),
    });
    return card ?? null;
  });
}
