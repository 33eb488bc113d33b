import { Refusal } from "../../foundry/refusal";
import { phrase, type Phrase } from "../../foundry/text";
import type { Receipt } from "./receipts";

/** A later card, or an edit by hand to what is named. */
export type Obstacle =
  /** With `first`, it added or removed an item that is to be written, so it needs an undo of its own beforehand. */
  { card: Receipt; first?: boolean } | { card?: undefined; edited: string };

/** A player is told the name of neither a private card nor a sheet. */
export function inTheWay(
  obstacles: Obstacle[],
  { isGM }: { isGM: boolean },
  words = isGM ? "ForGm" : "ForPlayer",
): Phrase {
  const names = obstacles.map((obstacle) => {
    if (!obstacle.card)
      return isGM ? phrase("DT.Obstacle.EditTo", { name: obstacle.edited }) : phrase("DT.Obstacle.Edit");
    const { secret, title, entries } = obstacle.card;
    if (isGM) return phrase("DT.Obstacle.CardThat", { title, text: entries.at(-1)?.text ?? "" });
    return secret ? phrase("DT.Obstacle.Private") : phrase("DT.Obstacle.Card", { title });
  });
  return phrase(`DT.Obstacle.${words}`, { names });
}

/** Something that came later could not stand if this went through. */
export class Blocked extends Refusal {
  constructor(readonly obstacle: Obstacle) {
    super(inTheWay([obstacle], { isGM: false }));
  }
}
