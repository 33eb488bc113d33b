export const MARKUP = `"'><b class="planted">x</b>`;

/** Blank, huge, negative, fractional and markup. */
export const ODD_VALUES = ["", 1e9, 1e21, "9".repeat(5000), -1000, 1.5, MARKUP];

/**
 * Lists each way of spoiling some named arguments: one of them, or one thing inside one, gives way to one odd value.
 * It is also sent to the page, so it uses nothing outside itself.
 */
export function spoilings(sound, values) {
  const isPlain = (value) => Array.isArray(value) || value?.constructor === Object;
  const swapped = (within, key, value) => Object.assign(Array.isArray(within) ? [] : {}, within, { [key]: value });
  const spoil = (within) =>
    Object.entries(within).flatMap(([key, inner]) => [
      ...values.map((value) => ({ path: [key], value, spoilt: swapped(within, key, value) })),
      ...(isPlain(inner) ? spoil(inner) : []).map(({ path, value, spoilt }) => ({
        path: [key, ...path],
        value,
        spoilt: swapped(within, key, spoilt),
      })),
    ]);
  return spoil(sound);
}
