import { SYSTEM_ID } from "../../foundry/system";
import type { Embedded } from "./changes";

/** A change reaches an actor's items and effects by paths such as `Item.<id>`. */

export const EMBEDDED: readonly Embedded[] = ["Item", "ActiveEffect"];

/** Marks a creation or deletion that a card made, so that its hooks can tell an undo from an ending. */
export const BY_CARD = `${SYSTEM_ID}-card`;

export function isByCard(options: object): boolean {
  return BY_CARD in options;
}

interface Owner {
  actor?: Actor.Implementation;
}

/** Undefined for a path below `system`. */
export function embeddedType(path: string): Embedded | undefined {
  return EMBEDDED.find((type) => path.startsWith(`${type}.`));
}

function idIn(path: string): string {
  return path.slice(path.indexOf(".") + 1);
}

export function embeddedAt(
  { actor }: Owner,
  path: string,
): { name: string; toObject(): object; _source: object; _stats: { createdTime?: unknown } } | undefined {
  return embeddedType(path) === "Item" ? actor?.items.get(idIn(path)) : actor?.effects.get(idIn(path));
}

export function storedPaths({ actor }: Owner, type: Embedded): string[] {
  return (type === "Item" ? actor?.items : actor?.effects)?.contents.map(({ id }) => `${type}.${id ?? ""}`) ?? [];
}

export function byType(paths: string[]): [Embedded, string[]][] {
  return EMBEDDED.flatMap((type): [Embedded, string[]][] => {
    const ofType = paths.filter((path) => embeddedType(path) === type);
    return ofType.length ? [[type, ofType]] : [];
  });
}

export async function deleteEmbedded({ actor }: Owner, paths: string[]): Promise<void> {
  const options: object = { [BY_CARD]: true };
  for (const [type, some] of byType(paths)) await actor?.deleteEmbeddedDocuments(type, some.map(idIn), { ...options });
}
