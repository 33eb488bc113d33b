import type { Source } from "../../shared/data";
import { isKind } from "../../shared/kinds";
import { game } from "../core/state";
import type { CompendiumCollection } from "./compendium";
import type { Document } from "./document";
import { descend } from "./written";

function inPack(uuid: string): { pack: CompendiumCollection | undefined; id: string; steps: string[] } {
  const [, scope = "", name = "", , id = "", ...steps] = uuid.split(".");
  return { pack: game.packs.get(`${scope}.${name}`), id, steps };
}

/** For a compendium this gives only the index entry, which is all that Foundry promises. */
export function fromUuidSync(uuid: unknown, { strict = true } = {}): Document | Source | null {
  if (typeof uuid !== "string") return null;
  if (!uuid.startsWith("Compendium.")) {
    const steps = uuid.split(".");
    const isWellFormed = steps.length % 2 === 0 && steps.every((step, index) => index % 2 === 1 || isKind(step));
    return (isWellFormed ? descend(undefined, steps) : null) ?? null;
  }
  const { pack, id, steps } = inPack(uuid);
  if (steps.length === 0) return pack?.index.get(id) ?? null;
  if (strict) throw new Error(`fromUuidSync cannot reach ${uuid}, which is embedded in a compendium's document.`);
  return null;
}

export async function fromUuid(uuid: unknown): Promise<Document | null> {
  if (typeof uuid !== "string" || !uuid.startsWith("Compendium.")) return fromUuidSync(uuid) as Document | null;
  const { pack, id, steps } = inPack(uuid);
  const top = await pack?.getDocument(id);
  return (top && descend(top, steps)) ?? null;
}
