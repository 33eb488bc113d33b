export { flee } from "./flee";
export { initiative } from "./initiative";
export { checkMorale } from "./morale";
