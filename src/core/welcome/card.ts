import type { Offer } from "../cards/outcome";
import { defineAction } from "../cards/perform";
import { offeredKits } from "../referee/kits";
import { openEntry } from "../referee/open";
import { openRefereeScreen } from "../referee/tools";
import { phrase, type Phrase } from "../text";
import { startTour } from "./tour";

function offer(id: string, label: Phrase, run: () => unknown): Offer {
  return { id, label, actor: null, run };
}

export const welcome = defineAction({
  id: "welcome",
  mode: "gm",
  resolve: () => ({ title: phrase("DT.Welcome.Title"), lines: [{ text: phrase("DT.Welcome.Card") }] }),
  offers: () => [
    offer("tour", phrase("DT.Welcome.Tour"), startTour),
    offer("screen", phrase("DT.Referee.Title"), openRefereeScreen),
    ...offeredKits().flatMap((kit) =>
      (["rules", "adventure"] as const).map((entry) =>
        offer(`${kit.id}-${entry}`, phrase(`DT.Welcome.${entry}`, { game: phrase(`DT.Game.${kit.id}`) }), () =>
          openEntry(kit[entry]),
        ),
      ),
    ),
  ],
});
