import { OWNERSHIP_LEVELS, USER_ROLES } from "../../shared/users";
import { generation } from "./strict";

export const CONST = {
  DEFAULT_TOKEN: "icons/svg/mystery-man.svg",
  DOCUMENT_OWNERSHIP_LEVELS: OWNERSHIP_LEVELS,
  SORT_INTEGER_DENSITY: 100_000,
  TOKEN_DISPLAY_MODES: { NONE: 0, CONTROL: 10, OWNER_HOVER: 20, HOVER: 30, OWNER: 40, ALWAYS: 50 },
  TOKEN_DISPOSITIONS: { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 },
  USER_ROLES,
  ...(generation === 14 && { ACTIVE_EFFECT_SHOW_ICON: { NEVER: 0, CONDITIONAL: 1, ALWAYS: 2 } }),
};

const suffix = generation === 13 ? "roll" : "";

/** Who may see a message, under this generation's names. */
export const MODES = {
  setting: generation === 13 ? "rollMode" : "messageMode",
  otherSetting: generation === 13 ? "messageMode" : "rollMode",
  initial: `public${suffix}`,
  choices: {
    [`public${suffix}`]: { label: "Public" },
    [`gm${suffix}`]: { label: "Private to Gamemasters" },
    [`blind${suffix}`]: { label: "Blind to Gamemasters" },
    [`self${suffix}`]: { label: "Self only" },
    ...(generation === 14 && { ic: { label: "Public, in character" } }),
  },
};
