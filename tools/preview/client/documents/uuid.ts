import type { Source } from "../../shared/data";
import { isKind, type Kind } from "../../shared/kinds";
import { CONFIG, game, worldCollections } from "../core/state";
import type { CompendiumCollection } from "./compendium";
import type { Document } from "./document";

/** An unlinked token's actor counts as that token's child. */
export function siblingOf(
  kind: Kind,
  parent: Document | null | undefined,
  id: string,
  pack?: string | null,
): Document | undefined {
  if (!parent) return (pack ? game.packs.get(pack) : worldCollections.get(kind))?.get(id);
  if (kind === "Actor") return parent instanceof CONFIG.Token.documentClass ? (parent.actor ?? undefined) : undefined;
  return parent.getEmbeddedDocument(kind, id);
}

function descend(from: Document | undefined, steps: string[]): Document | undefined {
  const [kind, id, ...rest] = steps;
  if (steps.length === 0) return from;
  const child = isKind(kind) && id ? siblingOf(kind, from, id) : undefined;
  return child && descend(child, rest);
}

function inPack(uuid: string): { pack: CompendiumCollection | undefined; id: string; steps: string[] } {
  const [, scope = "", name = "", , id = "", ...steps] = uuid.split(".");
  return { pack: game.packs.get(`${scope}.${name}`), id, steps };
}

/** The document, if this client has it in hand. */
export function loaded(uuid: string): Document | undefined {
  if (!uuid.startsWith("Compendium.")) return descend(undefined, uuid.split("."));
  const { pack, id, steps } = inPack(uuid);
  const top = pack?.get(id);
  return top && descend(top, steps);
}

/** For a compendium this gives only the index entry, which is all that Foundry promises. */
export function fromUuidSync(uuid: unknown, { strict = true } = {}): Document | Source | null {
  if (typeof uuid !== "string") return null;
  if (!uuid.startsWith("Compendium.")) return descend(undefined, uuid.split(".")) ?? null;
  const { pack, id, steps } = inPack(uuid);
  if (steps.length === 0) return pack?.index.get(id) ?? null;
  if (strict) throw new Error(`fromUuidSync cannot reach ${uuid}, which is embedded in a compendium's document.`);
  return null;
}

export async function fromUuid(uuid: unknown): Promise<Document | null> {
  if (typeof uuid !== "string") return null;
  if (!uuid.startsWith("Compendium.")) return descend(undefined, uuid.split(".")) ?? null;
  const { pack, id, steps } = inPack(uuid);
  const top = await pack?.getDocument(id);
  return (top && descend(top, steps)) ?? null;
}
