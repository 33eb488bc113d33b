import { hooks } from "../core/foundry/hooks";
import { icon } from "../core/foundry/system";
import { t } from "../core/foundry/text";
import { fromModules } from "../core/foundry/undeclared";

interface ItemData {
  system?: { equipped?: boolean };
}

function unequipped(item: ItemData): ItemData {
  if (item.system?.equipped) item.system.equipped = false;
  return item;
}

/** Item Piles takes one actor type and one currency, so it serves Guild Dogs, the game that has money. */
export function offerToItemPiles(): void {
  hooks.on("item-piles-ready", () => {
    fromModules().itempiles?.API.addSystemIntegration({
      // Raising this replaces the settings that a world has stored.
      VERSION: "1.0.0",
      ACTOR_CLASS_TYPE: "npc",
      ITEM_CLASS_LOOT_TYPE: "possession",
      ITEM_CLASS_WEAPON_TYPE: "weapon",
      ITEM_CLASS_EQUIPMENT_TYPE: "armour",
      ITEM_QUANTITY_ATTRIBUTE: "system.quantity",
      ITEM_PRICE_ATTRIBUTE: "system.price",
      ITEM_FILTERS: [{ path: "type", filters: "skill,gear" }],
      ITEM_SIMILARITIES: ["name", "type"],
      // Each of these has a state of its own: loaded, sundered or part spent.
      UNSTACKABLE_ITEM_TYPES: ["weapon", "armour", "spellItem"],
      ITEM_TRANSFORMER: unequipped,
      CURRENCIES: [
        {
          type: "attribute",
          name: t("DT.ItemPiles.Coins"),
          img: icon("two-coins"),
          abbreviation: t("DT.ItemPiles.Amount", { amount: "{#}" }),
          data: { path: "system.coins" },
          primary: true,
          exchangeRate: 1,
        },
      ],
    });
  });
}
