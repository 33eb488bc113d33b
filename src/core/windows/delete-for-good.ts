import { t } from "../foundry/text";
import { ask } from "./ask";

/** Asks first. It is for what no card can bring back: anything in a compendium, and an item's own effects. */
export function deleteForGood(name: string, remove: () => Promise<unknown>): Promise<unknown> {
  return ask({ title: t("DT.Removal.ForGood", { name }), button: t("DT.Removal.Delete"), questions: [] }, remove);
}
