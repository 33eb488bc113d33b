/** What runs in the page, where it is the global `bench`. */
export { closeWindows } from "./controls";
export { apiMembers, host } from "./host";
export { INSTANT_MEMBERS, timeInstants } from "./instants";
export { listCases, prepare, tidy, time } from "./measure";
export { pictures } from "./pictures";
export { timeRedraws } from "./redraws";
export { opener, WINDOWS } from "./windows";
export { ACTOR_TYPES, clearLog, documentOf, populate, SHEET_TYPES } from "./world";
