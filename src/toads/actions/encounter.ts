import { flag } from "../../core/foundry/checks";
import { idOf } from "../../core/foundry/ids";
import { phrase, type Phrase } from "../../core/foundry/text";
import type { RolledCall } from "../../core/road/cards/action";
import { defineAction } from "../../core/road/cards/perform";
import { isEncounter, isMetBefore } from "../rules";
import { groupsMet, reaction, reunion } from "./reaction";

/** 0 for a die that was not rolled. */
function face({ dice }: Pick<RolledCall, "dice">, name: string): number {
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

  resolve(call) {
    const title = phrase(call.input.lingering ? "TOADS.Encounter.Lingering" : "TOADS.Encounter.Room");
    if (!isEncounter(face(call, "check"))) return { title, verdict: phrase("TOADS.Encounter.Quiet"), tone: "good" };
    const known = isMetBefore(face(call, "again")) && groupsMet()[Math.max(face(call, "which"), 1) - 1];
    return { title, tone: "bad", ...(known ? reunion(known) : { verdict: phrase("TOADS.Encounter.New") }) };
  },

  offers(call) {
    const cardId = idOf("reaction", call.id);
    const strangers = isEncounter(face(call, "check")) && !isMetBefore(face(call, "again"));
    if (!strangers || game.messages.has(cardId)) return [];
    return [{ id: "reaction", label: phrase("TOADS.Reaction.Roll"), actor: null, run: () => reaction({ cardId }) }];
  },
});
