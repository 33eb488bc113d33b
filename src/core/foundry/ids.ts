const FNV_OFFSET = 0x6c62272e07bb014262b821756295c58dn;
const FNV_PRIME = 0x1000000000000000000013bn;
const ID_LENGTH = 16;

/** The same parts always give the same document id (128-bit FNV-1a). Worlds link to these ids, so it must never change. */
export function idOf(...parts: string[]): string {
  const bytes = new TextEncoder().encode(JSON.stringify(parts));
  const hash = bytes.reduce((sum, byte) => BigInt.asUintN(128, (sum ^ BigInt(byte)) * FNV_PRIME), FNV_OFFSET);
  return hash.toString(36).padStart(ID_LENGTH, "0").slice(-ID_LENGTH);
}

/** The UUID of an entry in one of our compendiums. */
export function packUuid<Name extends string>(
  pack: string,
  documentName: Name,
  slug: string,
): `Compendium.dogs-and-toads.${string}.${Name}.${string}` {
  return `Compendium.dogs-and-toads.${pack}.${documentName}.${idOf(pack, slug)}`;
}
