import { filled, flag, oneOf, optional, shape, text, whole } from "../../core/foundry/checks";
import { SKILLS, TAGS, type Traits } from "../rules";

/** `label` and `hint` are language keys, or plain words. */
export type GearTag = Partial<Traits> & { label: string; hint?: string };

const tags = new Map<string, GearTag>();

export const gearTags: ReadonlyMap<string, GearTag> = tags;

const checkTag = shape<Required<GearTag>>({
  label: filled(),
  hint: optional(text(1000), ""),
  attackSkill: optional(oneOf(SKILLS)),
  multiplier: optional(whole(1, 100), 1),
  threshold: optional(whole(0, 100), 0),
  precise: flag,
  ranged: flag,
  spread: flag,
});

/** Adds a tag, or replaces the one with this id. Call it on every client, in `init`. */
export function registerGearTag(id: string, tag: GearTag): void {
  tags.set(filled()(id, "id"), checkTag(tag, "tag"));
}

export function registerOwnTags(): void {
  for (const [id, traits] of Object.entries(TAGS)) {
    registerGearTag(id, { label: `TOADS.Tag.${id}.label`, hint: `TOADS.Tag.${id}.hint`, ...traits });
  }
}
