/** What runs in the page, where it is the global `bench`. */
export { CASES } from "./cases";
export { closeWindows } from "./controls";
export { aimHit, HITS, wearOut } from "./hits";
export { host } from "./host";
export { act, arrange, quiet, tidy } from "./measure";
export { pictures } from "./pictures";
export { opener, WINDOWS } from "./windows";
export { documentOf, populate } from "./world";
