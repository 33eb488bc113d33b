/** Plain data, as it is stored and as it crosses the socket. */
export type Data = Record<string, unknown>;
export type Source = Data & { _id: string };

export function isData(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

export function asData(value: unknown): Data {
  return isData(value) ? value : {};
}

export function asList(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

export function asSources(value: unknown): Source[] {
  return Array.isArray(value) ? (value as Source[]) : [];
}

/** Copies plain objects and arrays; anything else is kept by reference. */
export function deepClone<T>(value: T): T {
  if (Array.isArray(value)) return value.map(deepClone) as T;
  if (!isData(value)) return value;
  const copy: Data = {};
  for (const key of Object.keys(value)) copy[key] = deepClone(value[key]);
  return copy as T;
}

export function randomID(length = 16): string {
  const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
  return Array.from(crypto.getRandomValues(new Uint8Array(length)), (byte) => letters[byte % letters.length]).join("");
}

export function isId(value: unknown): value is string {
  return typeof value === "string" && /^[A-Za-z0-9]{16}$/.test(value);
}

/** Objects merge, arrays are replaced whole, `-=key` deletes and `==key` replaces. */
export function patch(target: Data, changes: Data): Data {
  for (const [key, value] of Object.entries(changes)) {
    if (key === "__proto__" || value === undefined) continue;
    if (key.startsWith("-=")) Reflect.deleteProperty(target, key.slice(2));
    else if (key.startsWith("==")) target[key.slice(2)] = deepClone(value);
    else target[key] = isData(value) ? patch(asData(target[key]), value) : deepClone(value);
  }
  return target;
}

/** The smallest patch that turns one object into the other. */
export function difference(before: Data, after: Data): Data {
  const changes: Data = {};
  for (const [key, value] of Object.entries(after)) {
    const old = before[key];
    if (isData(old) && isData(value)) {
      const inner = difference(old, value);
      if (Object.keys(inner).length > 0) changes[key] = inner;
    } else if (old !== value && JSON.stringify(old) !== JSON.stringify(value)) changes[key] = deepClone(value);
  }
  for (const key of Object.keys(before)) if (!(key in after)) changes[`-=${key}`] = null;
  return changes;
}
