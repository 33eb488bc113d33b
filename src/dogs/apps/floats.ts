import type { Health } from "../../core/features/map/floats";
import { t } from "../../core/foundry/text";
import type { HitPoints } from "../rules";

export const hpFloats: Health<HitPoints> = {
  key: "hp",
  describe(before, after, told) {
    const lost = before.value - after.value;
    // Healing stops at the maximum, so its amount would give that away.
    if (lost < 0) return { good: true, text: told ? t("DT.Map.Healed") : `+${-lost}` };
    return lost ? { good: false, text: !told || told.includes(lost) ? `−${lost}` : t("DT.Map.Hurt") } : null;
  },
};
