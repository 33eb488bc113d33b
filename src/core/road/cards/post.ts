import type { Mode } from "../../foundry/generation";
import { fromModules } from "../../foundry/undeclared";

/** A stalled animation must not hold a result back for ever. */
const LONGEST_ANIMATION_MS = 6000;

export function gmIds(): string[] {
  return game.users.filter(({ isGM }) => isGM).map(({ id }) => id);
}

/** Every message goes out through here. It sets the recipients itself, which is the same on both generations. */
export function postMessage(
  mode: Mode,
  data: object,
  options: object = {},
): Promise<ChatMessage.Implementation | undefined> {
  const whisper = { public: [], gm: gmIds(), blind: gmIds(), self: [game.user.id] }[mode];
  const loud = "rolls" in data && Array.isArray(data.rolls) && data.rolls.length > 0;
  const sound = loud ? { sound: CONFIG.sounds.dice } : {};
  return ChatMessage.create({ ...sound, ...data, whisper, blind: mode === "blind" }, { ...options, keepId: true });
}

/** Waits for 3D dice, so that a changing sheet does not spoil them. For dice that it does not show, it never answers. */
export async function diceAtRest(message: { id: string }): Promise<void> {
  const { dice3d } = fromModules();
  if (!dice3d || !Object.hasOwn(message, "_dice3danimating")) return;
  const patience = new Promise((resolve) => setTimeout(resolve, LONGEST_ANIMATION_MS));
  await Promise.race([dice3d.waitFor3DAnimationByMessageID(message.id), patience]);
}
