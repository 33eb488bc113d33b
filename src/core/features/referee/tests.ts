import { actorAt, nameOf } from "../../foundry/access";
import { listOf, oneOf, optional, text, type Check } from "../../foundry/checks";
import { gameOf, type Options } from "../../foundry/games";
import type { Mode } from "../../foundry/generation";
import { knowledgeOf } from "../../foundry/secrets";
import { phrase, type Phrase } from "../../foundry/text";
import { discreet } from "../../road/cards/audience";
import type { Offer } from "../../road/cards/outcome";
import { defineAction, type DefinedAction } from "../../road/cards/perform";
import type { Click } from "../../windows/ask-from";

/** An answer that only its roller saw would be of no use to whoever asked. */
export const ASKED_MODES = ["public", "gm", "blind"] as const;

/** What a game's `rollTest` takes. */
interface Terms {
  game: string;
  /** The id of the action that rolls a test. */
  action: string;
  keys: readonly string[];
  label(key: string): Phrase;
  /** The option that makes a test harder or easier, and how to read it. */
  difficulty: { option: string; check: Check<number | null>; words: (value: number) => Phrase };
}

interface Asked {
  test: string;
  difficulty: number | null;
  visibility: Mode;
  /** UUIDs, so that deleting one character leaves the others their buttons. */
  asked: string[];
}

export interface Tests extends Terms {
  ask: DefinedAction<Asked>;
}

function askedOf({ asked }: Asked): Actor.Implementation[] {
  return asked.flatMap((uuid) => actorAt(uuid) ?? []);
}

function answerFor(actor: Actor.Implementation, terms: Terms, { test, difficulty, visibility }: Asked): Offer {
  const options = { [terms.difficulty.option]: difficulty, mode: discreet(visibility, [actor]), targets: [] };
  return {
    id: actor.uuid,
    label: phrase("DT.Ask.Answer", { name: nameOf(actor) }),
    actor,
    once: true,
    starts: terms.action,
    run: ({ answers, event }) => gameOf(actor)?.clickTest(event, actor, test, { ...options, answers }),
  };
}

/** Gives a game the action `toadsAsk` or `dogsAsk`: a card with a button for each character who is asked. */
export function defineTests(terms: Terms): Tests {
  const ask = defineAction<null, null, Asked>({
    id: `${terms.game}Ask`,
    game: terms.game,
    mode: "public",
    input: {
      test: oneOf(terms.keys),
      difficulty: optional(terms.difficulty.check),
      visibility: oneOf(ASKED_MODES),
      asked: listOf(text()),
    },
    affects: ({ input }) => askedOf(input),
    resolve({ input }) {
      const { test, difficulty, visibility } = input;
      const inView = askedOf(input).filter((actor) => knowledgeOf(actor).present);
      const sight = inView.length
        ? [{ text: phrase(`DT.Ask.Sight.${visibility}`, { names: inView.map(nameOf) }) }]
        : [];
      const hardness = difficulty ? [{ text: terms.difficulty.words(difficulty), secret: visibility === "blind" }] : [];
      return { title: phrase("DT.Ask.Title", { test: terms.label(test) }), lines: [...sight, ...hardness] };
    },
    offers: ({ input }) => askedOf(input).map((actor) => answerFor(actor, terms, input)),
  });
  return { ...terms, ask };
}

declare module "../../foundry/games" {
  interface Game {
    tests: Tests;
    /** Rolls a test as its button on the sheet does. */
    clickTest(click: Click, actor: Actor.Implementation, key: string, given: Options): Promise<unknown>;
  }
}
