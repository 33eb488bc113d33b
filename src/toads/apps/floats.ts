import type { Health } from "../../core/features/map/floats";
import { t } from "../../core/foundry/text";
import type { Wound } from "../rules";

type Wounds = Record<string, Wound>;

function worseIn(wounds: Wounds, than: Wounds): number[] {
  return Object.entries(wounds).flatMap(([id, { value }]) => (value > (than[id]?.value ?? 0) ? value : []));
}

export const woundFloats: Health<Wounds> = {
  key: "wounds",
  describe(before, after, told) {
    const values = worseIn(after, before);
    const known = !told || values.every((value) => told.includes(value));
    const text = known ? t("TOADS.Wound.Float", { values: values.join(", ") }) : t("DT.Map.Hurt");
    if (values.length) return { good: false, text };
    return worseIn(before, after).length ? { good: true, text: t("DT.Map.Healed") } : null;
  },
};
