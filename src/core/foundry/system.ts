export const SYSTEM_ID = "dogs-and-toads";

/** The address of `templates/<name>.hbs`. */
export function template(name: string): string {
  return `systems/${SYSTEM_ID}/templates/${name}.hbs`;
}

/** The address of a game-icons picture. The build ships each one that is named by a literal. */
export function icon(name: string): string {
  return `systems/${SYSTEM_ID}/icons/${name}.svg`;
}
