import type { Played } from "../../core/cards/action";
import type { Outcome } from "../../core/cards/outcome";
import { defineAction } from "../../core/cards/perform";
import { set } from "../../core/changes/changes";
import { flag, optional, text } from "../../core/checks";
import { idOf } from "../../core/ids";
import { phrase, t, type Phrase } from "../../core/text";
import { datePhrase, deadline, journey, type Group } from "../models/world";
import { isEncounter, isMetBefore, landscapeOf, temperamentOf } from "../rules";

/** The referee's dice, which the players do not see. */

function face({ dice }: Pick<Played, "dice">, name: string): number {
  return dice[name]?.total ?? 0;
}

function groupsMet(): Group[] {
  return Object.values(journey.value.met);
}

function reunion({ name, temperament, day }: Group): Pick<Outcome, "verdict" | "lines"> {
  const slots = { name, temperament: phrase(`TOADS.Temperament.${temperament}`), date: datePhrase(day) };
  return { verdict: phrase("TOADS.Encounter.Again"), lines: [{ text: phrase("TOADS.Encounter.Known", slots) }] };
}

/** Checks for an encounter in a new room or, with `lingering`, for tarrying in one. */
export const encounter = defineAction<null, null, { lingering: boolean }>({
  id: "encounter",
  game: "toads",
  mode: "gm",
  input: { lingering: flag },

  async roll(_call, cast) {
    const die = async (name: string, faces: number, label: Phrase): Promise<number> =>
      (await cast(name, new Roll(`1d${faces}`), { label })).total ?? 0;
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

function groupCalled(name: string): Group | undefined {
  return groupsMet().find((group) => name && group.name.toLowerCase() === name.toLowerCase());
}

/** Rolls a group's temperament and notes it as met. Our ruling: a group met before keeps the one that it had. */
export const reaction = defineAction<null, null, { name: string }>({
  id: "reaction",
  game: "toads",
  mode: "gm",
  input: { name: optional(text(), "") },

  async roll({ input }, cast) {
    if (!groupCalled(input.name)) await cast("reaction", new Roll("1d6"));
  },

  resolve(played) {
    const title = phrase("TOADS.Reaction.title");
    const known = groupCalled(played.input.name);
    if (!played.dice.reaction) return { title, ...(known && reunion(known)) };
    const temperament = temperamentOf(face(played, "reaction"));
    const name = played.input.name || t("TOADS.Reaction.Strangers", { number: groupsMet().length + 1 });
    const group: Group = { name, temperament, day: deadline.value.day };
    return {
      title,
      verdict: phrase(`TOADS.Temperament.${temperament}`),
      tone: ({ selfish: "mixed", helpful: "good", hostile: "bad" } as const)[temperament],
      rows: [
        {
          id: "met",
          text: phrase("TOADS.Reaction.Noted", { name }),
          changes: [set(journey, `met.${played.id}`, group)],
        },
      ],
    };
  },
});

/** Rolls what lies through a portal, and logs it with the date. */
export const openPortal = defineAction({
  id: "openPortal",
  game: "toads",
  mode: "gm",
  roll: (_call, cast) => cast("landscape", new Roll("1d6")),

  resolve(played) {
    const landscape = landscapeOf(face(played, "landscape"));
    const { day } = deadline.value;
    const text = phrase("TOADS.Portal.Logged", { date: datePhrase(day) });
    return {
      title: phrase("TOADS.Portal.title"),
      verdict: phrase(`TOADS.Landscape.${landscape}`),
      lines: [{ text: phrase("TOADS.Portal.Rules") }],
      rows: [{ id: "log", text, changes: [set(journey, `portals.${played.id}`, { landscape, day })] }],
    };
  },
});
