/** The builds that the preview stands in for. */
export const BUILDS = { 13: 351, 14: 367 } as const;

export function isNewerVersion(version: string | number, than: string | number): boolean {
  return String(version).localeCompare(String(than), "en", { numeric: true }) > 0;
}
