import { DEATH_TABLE, LANDSCAPE_TABLE, REACTION_TABLE, type Table } from "../../src/toads/rules";
import { MORALE_TABLE } from "../../src/toads/rules/morale";
import type { Entry, Result } from "../../tools/build/packs/entries";
import type { Localize } from "../../tools/build/strings";

/** A RollTable's last row needs an upper end. */
const HIGHEST_TOTAL = 999;

function results(table: Table<string>, words: (result: string) => Result, lowest = 1): Result[] {
  return table.map(({ upTo, result }, index) => ({
    ...words(result),
    range: [(table[index - 1]?.upTo ?? lowest - 1) + 1, Math.min(upTo, HIGHEST_TOTAL)],
  }));
}

/** The tables that the cards read, for a referee who would rather roll them by hand. */
export default function tables(localize: Localize): Entry[] {
  const plain =
    (root: string) =>
    (result: string): Result => ({ name: localize(`${root}.${result}`) });
  const fate = (result: string): Result => ({
    name: localize(`TOADS.Fate.${result}.label`),
    text: localize(`TOADS.Fate.${result}.hint`),
  });
  const entries: Entry[] = [
    {
      slug: "death-and-dismemberment",
      name: localize("TOADS.Death.title"),
      icon: "broken-skull",
      description:
        "Read a d6 plus the largest wound. The formula here adds 1, the least that a wound can be; the button on a knocked-out character's sheet adds the real wound and carries out the result.",
      formula: "1d6 + 1",
      results: results(DEATH_TABLE, fate, 2),
    },
    {
      slug: "reaction",
      name: localize("TOADS.Reaction.title"),
      icon: "shaking-hands",
      results: results(REACTION_TABLE, plain("TOADS.Temperament")),
    },
    {
      slug: "morale-outcome",
      name: localize("TOADS.Morale.title"),
      icon: "flying-flag",
      results: results(MORALE_TABLE, plain("TOADS.Morale")),
    },
    {
      slug: "landscape",
      name: localize("TOADS.Portal.title"),
      icon: "magic-portal",
      results: results(LANDSCAPE_TABLE, plain("TOADS.Landscape")),
    },
  ];
  return entries.map((entry) => ({ ...entry, folder: "Rules" }));
}
