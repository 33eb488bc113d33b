import { documentAt } from "../documents/access";
import { icon } from "../system";
import { t } from "../text";
import type { Context, SheetShape, WindowOptions } from "./shapes";

/** What the `dt-effects` partial reads. An actor's list includes the effects that its items pass on. */
export function effectViews(document: SheetShape["document"]): Context[] {
  const effects = document instanceof Actor ? [...document.allApplicableEffects()] : [...document.effects];
  return effects.map(({ uuid, name, img, disabled, parent }) => ({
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
    const effect = documentAt(target.closest<HTMLElement>("[data-effect-uuid]")?.dataset.effectUuid ?? "");
    return this.isEditable && effect instanceof ActiveEffect && act(effect as ActiveEffect.Implementation);
  };
}

function open(effect: ActiveEffect.Implementation | undefined): unknown {
  return (effect?.sheet as SheetShape | undefined)?.render({ force: true });
}

export const EFFECT_ACTIONS: WindowOptions["actions"] = {
  async addEffect(this: SheetShape): Promise<void> {
    if (!this.isEditable) return;
    open(await ActiveEffect.create({ name: t("DT.Effects.New"), img: icon("aura") }, { parent: this.document }));
  },
  editEffect: onEffect(open),
  toggleEffect: onEffect((effect) => effect.update({ disabled: !effect.disabled })),
  deleteEffect: onEffect((effect) => effect.delete()),
};
