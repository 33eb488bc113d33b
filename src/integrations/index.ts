import { offerToBabele } from "./babele";
import { offerToItemPiles } from "./item-piles";

/** Each waits for its module's own hook, so a module that is absent costs nothing. Call before `init`. */
export function integrate(): void {
  offerToBabele();
  offerToItemPiles();
}
