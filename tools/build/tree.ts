export type Tree = Record<string, unknown>;

export function isTree(value: unknown): value is Tree {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A deep merge in which the later tree wins, unless `onClash` throws. Lists are replaced whole. */
export function merge(base: Tree, extra: Tree, onClash?: (path: string) => void, prefix = ""): Tree {
  const merged = { ...base };
  for (const [key, value] of Object.entries(extra)) {
    const old = merged[key];
    if (isTree(old) && isTree(value)) merged[key] = merge(old, value, onClash, `${prefix}${key}.`);
    else if (value !== undefined) {
      if (old !== undefined) onClash?.(prefix + key);
      merged[key] = value;
    }
  }
  return merged;
}

/** A copy as JSON would store it, with every string, however deep, passed through `change`. */
export function mapStrings(tree: Tree, change: (text: string) => string): Tree {
  const copy: unknown = JSON.parse(JSON.stringify(tree), (_key, leaf: unknown) =>
    typeof leaf === "string" ? change(leaf) : leaf,
  );
  return isTree(copy) ? copy : {};
}
