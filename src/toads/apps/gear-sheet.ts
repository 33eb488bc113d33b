import { isA } from "../../core/checks";
import { write } from "../../core/documents/access";
import { BaseItemSheet } from "../../core/sheets/item-sheet";
import type { Context, Parts, WindowOptions } from "../../core/sheets/shapes";
import { template } from "../../core/system";
import { t } from "../../core/text";
import { GearData } from "../models/gear";
import { gearTags } from "../models/gear-tags";
import { bySkill, GEAR_CATEGORIES } from "../rules";
import { tagView } from "./views";

export class GearSheet extends BaseItemSheet {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["toads"],
    actions: {
      toggleTag(this: GearSheet, _event: PointerEvent, { dataset: { tag = "" } }: HTMLElement): unknown {
        if (!this.isEditable || !isA(this.item, GearData)) return;
        const tags = new Set(this.item.system.tags);
        if (!tags.delete(tag)) tags.add(tag);
        return write(this.item, { "system.tags": [...tags] });
      },
    },
  };

  static override PARTS: Parts = { sheet: { template: template("toads/gear") } };

  protected override view(): Context {
    if (!isA(this.item, GearData)) return {};
    const { tags, traits, attackSkill } = this.item.system;
    return {
      tags: [...new Set([...gearTags.keys(), ...tags])].map((id) => ({ ...tagView(id), on: tags.has(id) })),
      categories: Object.fromEntries(GEAR_CATEGORIES.map((id) => [id, t(`TOADS.Category.${id}`)])),
      skills: traits.precise && bySkill((skill) => t(`TOADS.Skill.${skill}.label`)),
      attacks: attackSkill !== null,
    };
  }
}
