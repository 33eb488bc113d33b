import { text } from "../checks";
import { defineRequest } from "../writer/requests";

/** Asks the writer for a character, and resolves to its id. Asking again with the same ticket makes no second one. */
export const requestCharacter = defineRequest<{ game: string; ticket: string; choices: unknown }, string>({
  name: "character",
  lane: "creation",
  // The game checks the choices, once its rules for them have loaded.
  data: { game: text(), ticket: text(), choices: (value) => value },
  handle: async (order, sender) => (await import("./enrol")).enrol(order, sender),
});
