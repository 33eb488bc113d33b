import { offeredGames } from "../../foundry/settings";
import { phrase, type Phrase } from "../../foundry/text";
import type { Offer } from "../../road/cards/outcome";
import { defineAction } from "../../road/cards/perform";
import { openEntry } from "../../windows/open";
import { openRefereeScreen } from "../referee/screen";
import { startTour } from "./tour";

function offer(id: string, label: Phrase, run: () => unknown): Offer {
  return { id, label, actor: null, run };
}

export const welcomeCard = defineAction({
  id: "welcome",
  mode: "gm",
  resolve: () => ({ title: phrase("DT.Welcome.Title"), lines: [{ text: phrase("DT.Welcome.Card") }] }),
  offers: () => [
    offer("tour", phrase("DT.Welcome.Tour"), startTour),
    offer("screen", phrase("DT.Referee.Title"), openRefereeScreen),
    ...offeredGames().flatMap((definition) =>
      (["rules", "adventure"] as const).map((entry) =>
        offer(
          `${definition.id}-${entry}`,
          phrase(`DT.Welcome.${entry}`, { game: phrase(`DT.Game.${definition.id}`) }),
          () => openEntry(definition[entry]),
        ),
      ),
    ),
  ],
});
