import type { Game } from "../../foundry/games";
import { offeredGames } from "../../foundry/settings";
import { phrase, type Phrase } from "../../foundry/text";
import type { Offer } from "../../road/cards/outcome";
import { defineAction } from "../../road/cards/perform";
import { openEntry } from "../../windows/open";
import { openLanding } from "../map/scenes";
import { openRefereeScreen } from "../referee/screen";
import { startTour } from "./tour";

function offer(id: string, label: Phrase, run: () => unknown): Offer {
  return { id, label, actor: null, run };
}

function offersFor(definition: Game): Offer[] {
  const about = (topic: string, run: () => unknown): Offer =>
    offer(
      `${definition.id}-${topic}`,
      phrase(`DT.Welcome.${topic}`, { game: phrase(`DT.Game.${definition.id}`) }),
      run,
    );
  return [
    about("rules", () => openEntry(definition.rules)),
    about("adventure", () => openEntry(definition.adventure)),
    ...(game.scenes.has(definition.landing) ? [] : [about("landing", () => openLanding(definition))]),
  ];
}

export const welcomeCard = defineAction({
  id: "welcome",
  mode: "gm",
  resolve: () => ({ title: phrase("DT.Welcome.Title"), lines: [{ text: phrase("DT.Welcome.Card") }] }),
  offers: () => [
    offer("tour", phrase("DT.Welcome.Tour"), startTour),
    offer("screen", phrase("DT.Referee.Title"), openRefereeScreen),
    ...offeredGames().flatMap(offersFor),
  ],
});
