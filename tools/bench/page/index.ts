/** What runs in the page, where it is the global `bench`. */
export { SHEET_TYPES } from "./cases";
export { host } from "./host";
export { listCases, timeCase, timeRedraws } from "./measure";
export { pictures } from "./pictures";
export { ACTOR_TYPES, populate } from "./world";
