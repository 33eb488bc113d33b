/** The actions are no part of boot. Whatever is loaded at boot reaches them through this. */
export function loadActions(): Promise<typeof import("./index")> {
  return import("./index");
}
