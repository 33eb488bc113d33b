export { dogAttack } from "./attack";
export { buy } from "./buy";
export { learnSkill } from "./learn-skill";
export { levelUp } from "./level-up";
export { loseHp } from "./lose-hp";
export { newDay } from "./new-day";
export { quotePrice } from "./quote";
export { reload } from "./reload";
export { dogTest, valueTest } from "./test";
