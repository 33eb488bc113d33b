export { afterFight } from "./after-fight";
export { attack } from "./attack";
export { deathRoll } from "./death-roll";
export { encounter, openPortal, reaction } from "./explore";
export { fester } from "./fester";
export { hone } from "./hone";
export { heal, recover } from "./mend";
export { rollMonsterStats } from "./monster-stats";
export { downtime, setDate } from "./pass-time";
export { rest } from "./rest";
export { testSkill } from "./test-skill";

// Core loads this file before it draws or applies a card, so it names every action of the game.
export { checkMorale, flee, initiative } from "../fight/actions";
export { toadsTests } from "./ask";
