import { phrase } from "../../core/foundry/text";
import { defineAction } from "../../core/road/cards/perform";
import { set } from "../../core/road/changes/changes";
import { datePhrase, deadline, journey } from "../models/world";
import { landscapeOf } from "../rules";

/** Rolls what lies through a portal, and logs it with the date. */
export const openPortal = defineAction({
  id: "openPortal",
  game: "toads",
  mode: "gm",
  roll: (_call, rollDice) => rollDice("landscape", new Roll("1d6")),

  resolve(call) {
    const landscape = landscapeOf(call.dice.landscape?.total ?? 0);
    const { day } = deadline.value;
    const text = phrase("TOADS.Portal.Logged", { date: datePhrase(day) });
    return {
      title: phrase("TOADS.Portal.title"),
      verdict: phrase(`TOADS.Landscape.${landscape}`),
      lines: [{ text: phrase("TOADS.Portal.Rules") }],
      rows: [{ id: "log", text, changes: [set(journey, `portals.${call.id}`, { landscape, day })] }],
    };
  },
});
