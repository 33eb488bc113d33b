export { closingDamage } from "./closing-damage";
export { reactionOffers, useItem } from "./react";
export { usePower } from "./use-power";
