// The entry of preparation.mjs, which only a GM's tools fetch. It is built alone, so nothing in it may hold state.
export { readNotes } from "./core/rules/stat-notes";
export { runSteps } from "./self-check/steps";
