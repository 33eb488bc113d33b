import * as rules from "./rules";

/** `game.system.api`: all that macros and modules may rely on. docs/extending.md is its reference. */
export const api = { rules };

export type Api = typeof api;
