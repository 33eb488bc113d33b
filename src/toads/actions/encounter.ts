import { flag } from "../../core/foundry/checks";
import { idOf } from "../../core/foundry/ids";
import { phrase, type Phrase } from "../../core/foundry/text";
import type { Played } from "../../core/road/cards/action";
import { defineAction } from "../../core/road/cards/perform";
import { isEncounter, isMetBefore } from "../rules";
import { groupsMet, reaction, reunion } from "./reaction";

/** 0 for a die that was not rolled. */
function face({ dice }: Pick<Played, "dice">, name: string): number {
  return dice[name]?.total ?? 0;
}

/** Checks for an encounter in a new room or, with `lingering`, for tarrying in one. */
export const encounter = defineAction<null, null, { lingering: boolean }>({
  id: "encounter",
  game: "toads",
  mode: "gm",
  input: { lingering: flag },

  async roll(_call, rollDice) {
    const die = async (name: string, faces: number, label: Phrase): Promise<number> =>
      (await rollDice(name, new Roll(`1d${faces}`), { label })).total ?? 0;
    const groups = groupsMet().length;
    if (!isEncounter(await die("check", 6, phrase("TOADS.Encounter.Check"))) || !groups) return;
    if (isMetBefore(await die("again", 6, phrase("TOADS.Encounter.Before"))) && groups > 1) {
      await die("which", groups, phrase("TOADS.Encounter.Which"));
    }
  },

  resolve(played) {
    const title = phrase(played.input.lingering ? "TOADS.Encounter.Lingering" : "TOADS.Encounter.Room");
    if (!isEncounter(face(played, "check"))) return { title, verdict: phrase("TOADS.Encounter.Quiet"), tone: "good" };
    const known = isMetBefore(face(played, "again")) && groupsMet()[Math.max(face(played, "which"), 1) - 1];
    return { title, tone: "bad", ...(known ? reunion(known) : { verdict: phrase("TOADS.Encounter.New") }) };
  },

  offers(played) {
    const cardId = idOf("reaction", played.id);
    const strangers = isEncounter(face(played, "check")) && !isMetBefore(face(played, "again"));
    if (!strangers || game.messages.has(cardId)) return [];
    return [{ id: "reaction", label: phrase("TOADS.Reaction.Roll"), actor: null, run: () => reaction({ cardId }) }];
  },
});
