import { isData } from "../../foundry/data";
import { t } from "../../foundry/text";
import { documentLedger, type Ledger } from "../../road/changes/ledger";
import { recordOf } from "../../rules/record";
import { remark } from "./moves";
import { updateCombat } from "./update";

function isCombat(value: unknown): value is Combat.Implementation {
  return value instanceof Combat;
}

/** Lets cards change a combat's marks. Its order follows from them, and is saved in the same update. */
export function combatLedger(combat: unknown): Ledger | null {
  if (!isCombat(combat)) return null;
  const own = { name: t("DT.Record.combat"), isOwnedBy: ({ isGM }: User.Implementation): boolean => isGM };
  return documentLedger(combat, own, (update, before, after) => {
    const [old = {}, fresh = {}] = [before.marks, after.marks].filter(isData);
    const changed = Object.keys({ ...old, ...fresh }).filter((key) => old[key] !== fresh[key]);
    const marks = recordOf(changed, (key) => fresh[key]);
    return updateCombat(combat, () => remark(combat, marks, update));
  });
}
