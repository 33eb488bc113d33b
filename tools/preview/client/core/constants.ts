import { OWNERSHIP_LEVELS, USER_ROLES } from "../../shared/users";
import { generation } from "./strict";

export const EFFECT_MODES = { CUSTOM: 0, MULTIPLY: 1, ADD: 2, DOWNGRADE: 3, UPGRADE: 4, OVERRIDE: 5 };

/** In the order of v13's numeric modes. */
export const CHANGE_TYPES = [
  ...Object.keys(EFFECT_MODES).map((mode) => mode.toLowerCase()),
  ...(generation === 14 ? ["subtract"] : []),
];

export const SENSE_TYPES = { NONE: 0, LIMITED: 10, NORMAL: 20, PROXIMITY: 30, DISTANCE: 40 };

export const CONST = {
  BASE_DOCUMENT_TYPE: "base",
  CHAT_MESSAGE_STYLES: { OTHER: 0, OOC: 1, IC: 2, EMOTE: 3 },
  DEFAULT_TOKEN: "icons/svg/mystery-man.svg",
  DOCUMENT_OWNERSHIP_LEVELS: OWNERSHIP_LEVELS,
  GRID_TYPES: { GRIDLESS: 0, SQUARE: 1 },
  KEYBINDING_PRECEDENCE: { PRIORITY: 0, NORMAL: 1, DEFERRED: 2 },
  MACRO_TYPES: { SCRIPT: "script", CHAT: "chat" },
  SORT_INTEGER_DENSITY: 100_000,
  TABLE_RESULT_TYPES: { TEXT: "text", DOCUMENT: "document" },
  TEXT_ANCHOR_POINTS: { CENTER: 0, BOTTOM: 1, TOP: 2, LEFT: 3, RIGHT: 4 },
  TOKEN_DISPLAY_MODES: { NONE: 0, CONTROL: 10, OWNER_HOVER: 20, HOVER: 30, OWNER: 40, ALWAYS: 50 },
  TOKEN_DISPOSITIONS: { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 },
  USER_ROLES,
  WALL_DOOR_STATES: { CLOSED: 0, OPEN: 1, LOCKED: 2 },
  WALL_DOOR_TYPES: { NONE: 0, DOOR: 1, SECRET: 2 },
  WALL_MOVEMENT_TYPES: { NONE: 0, NORMAL: 20 },
  ...(generation === 13
    ? {
        ACTIVE_EFFECT_MODES: EFFECT_MODES,
        WALL_SENSE_TYPES: SENSE_TYPES,
        DICE_ROLL_MODES: { PUBLIC: "publicroll", PRIVATE: "gmroll", BLIND: "blindroll", SELF: "selfroll" },
      }
    : { ACTIVE_EFFECT_SHOW_ICON: { NEVER: 0, CONDITIONAL: 1, ALWAYS: 2 }, EDGE_SENSE_TYPES: SENSE_TYPES }),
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
