/** The actions are one script, which loads with the first card or click that needs one. */
export function loadActions(): Promise<typeof import("./index")> {
  return import("./index");
}
