import { icon } from "../foundry/system";
import { t } from "../foundry/text";
import { deleteForGood } from "./delete-for-good";
import { dataAround } from "./dom";
import { openSheet } from "./open";
import type { Context, SheetShape, WindowOptions } from "./shapes";

/** An actor's effects include those that its items pass on. */
function effectsOf(document: SheetShape["document"]): ActiveEffect.Implementation[] {
  return document instanceof Actor ? [...document.allApplicableEffects()] : [...document.effects];
}

/** What the `dt-effects` partial reads. */
export function effectViews(document: SheetShape["document"]): Context[] {
  return effectsOf(document).map(({ uuid, name, img, disabled, parent }) => ({
    uuid,
    name,
    img,
    enabled: !disabled,
    from: parent !== document && parent?.name,
  }));
}

/** A sheet action on the effect whose row was clicked. */
export function onEffect(act: (effect: ActiveEffect.Implementation) => unknown) {
  return function (this: SheetShape, _event: PointerEvent, target: HTMLElement): unknown {
    const effect = effectsOf(this.document).find(({ uuid }) => uuid === dataAround(target, "effect-uuid"));
    return this.isEditable && effect && act(effect);
  };
}

export const EFFECT_ACTIONS: WindowOptions["actions"] = {
  async addEffect(this: SheetShape): Promise<void> {
    if (!this.isEditable) return;
    await openSheet(
      await ActiveEffect.create({ name: t("DT.Effects.New"), img: icon("aura") }, { parent: this.document }),
    );
  },
  editEffect: onEffect(openSheet),
  toggleEffect: onEffect((effect) => effect.update({ disabled: !effect.disabled })),
  deleteEffect: onEffect((effect) => deleteForGood(effect.name, () => effect.delete())),
};
