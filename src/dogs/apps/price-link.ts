import type { Link } from "../../core/features/links/link";
import { oneOf, whole } from "../../core/foundry/checks";
import { chosenMode } from "../../core/foundry/generation";
import { phrase, say, type Phrase } from "../../core/foundry/text";
import { postMessage } from "../../core/road/cards/post";
import { quotePrice } from "../actions/quote";
import { PriceRoll } from "../dice/price-roll";
import { PRICE_CATEGORIES, PRICES } from "../rules";

const MOST_DIGITS = Math.max(...Object.values(PRICES).map(({ digits }) => digits));

/** A bare price, which nobody can buy at. */
async function rollPrice(digits: number, label: Phrase): Promise<unknown> {
  const mode = chosenMode();
  const roll = await PriceRoll.ofDigits(digits).evaluate({ allowInteractive: mode !== "blind" });
  return postMessage(mode, { speaker: { alias: game.user.name }, flavor: say(label), rolls: [roll] });
}

/** `[[/price 3]]` rolls three digits. `[[/price weapon]]` does so for a category, and from a GM it is a quote. */
export function priceLink(words: string): Link {
  if (!/\p{L}/u.test(words.replace(/d10$/, ""))) {
    const digits = whole(1, MOST_DIGITS)(words.replace(/d10$/, ""), "digits");
    const label = phrase("DOGS.Referee.PriceLink", { digits });
    return { label, follow: () => rollPrice(digits, label) };
  }
  const category = oneOf(PRICE_CATEGORIES)(words.replace(/[\s-]/g, ""), "category");
  const { digits } = PRICES[category];
  const label = phrase("DOGS.Price.Digits", { category: phrase(`DOGS.Price.Category.${category}`), digits });
  return { label, follow: () => (game.user.isGM ? quotePrice({ category }) : rollPrice(digits, label)) };
}
