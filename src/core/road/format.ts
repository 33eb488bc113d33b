import { hooks } from "../foundry/hooks";
import { warn } from "../foundry/refusal";
import { SYSTEM_ID } from "../foundry/system";
import { phrase, t } from "../foundry/text";

/** The shape of what we store. Raise it with any change that an earlier version would misread. */
const FORMAT = 2;

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "dogs-and-toads.format": number;
  }
}

export function worldIsNewer(): boolean {
  return game.settings.get(SYSTEM_ID, "format") > FORMAT;
}

/** We would drop whatever we do not understand, so a newer world may be read but not written. */
function lockWorld(): void {
  ui.notifications.error(t("DT.Format.Newer", { version: game.system.version }), { permanent: true });
  const veto = (): false => {
    warn(phrase("DT.Format.Locked"));
    return false;
  };
  for (const { documentClass } of [CONFIG.Actor, CONFIG.Item, CONFIG.ActiveEffect, CONFIG.Combat, CONFIG.Combatant]) {
    Object.assign(documentClass.prototype, { _preCreate: veto, _preUpdate: veto, _preDelete: veto });
  }
  // Plain chat holds none of our data, and goes on.
  for (const verb of ["Create", "Update", "Delete"]) {
    hooks.on(`pre${verb}ChatMessage`, ({ type }: { type: string }) => type !== "card" || veto());
  }
}

/** Call in `init`, before anything else listens for `ready`. */
export function registerFormat(): void {
  game.settings.register(SYSTEM_ID, "format", { scope: "world", config: false, type: Number, default: 0 });
  Hooks.once("ready", () => {
    if (worldIsNewer()) lockWorld();
  });
}

/** The number is raised last, so that a migration which is cut off runs again. */
export async function raiseFormat(migrate: () => Promise<void>): Promise<void> {
  if (game.settings.get(SYSTEM_ID, "format") >= FORMAT) return;
  await migrate();
  await game.settings.set(SYSTEM_ID, "format", FORMAT);
}
