import type { Source } from "../shared/data";
import type { WorldData, Write } from "../shared/protocol";
import { isGM, OWNERSHIP_LEVELS, ownershipLevel } from "../shared/users";

const LOCKED_DOOR = 2;

export interface Attempt {
  world: WorldData;
  user: Source;
  write: Write;
  /** The nearest actor above the document, or else its topmost parent. */
  holder: Source | undefined;
  /** The stored document; for a creation, the new one. */
  target: Source;
  change: Source;
}

/** Foundry's default permissions. Where the evidence is unsure, a player is refused. */
export function isAllowed({ world, user, write, holder, target, change }: Attempt): boolean {
  if (isGM(user)) return true;
  const owns = (source: Source | undefined): boolean =>
    ownershipLevel(source?.ownership, user._id) >= OWNERSHIP_LEVELS.OWNER;
  const ownsItsActor = (): boolean => owns(world.documents.Actor.find(({ _id }) => _id === target.actorId));
  const updatesOnly = (...keys: string[]): boolean =>
    write.action === "update" && Object.keys(change).every((key) => key === "_id" || keys.includes(key));

  switch (write.kind) {
    case "ChatMessage":
      return target.author === user._id && (change.author ?? user._id) === user._id;
    case "Combat":
      return updatesOnly("round", "turn");
    case "Combatant":
      return ownsItsActor() && (write.action === "create" || updatesOnly("initiative", "flags", "defeated"));
    case "Macro":
      return write.action === "create" || owns(target);
    case "Token":
      return write.action === "update" && ownsItsActor();
    case "Wall":
      return updatesOnly("ds") && target.door === 1 && ![target.ds, change.ds].includes(LOCKED_DOOR);
    case "User":
      return target._id === user._id && updatesOnly("flags", "hotbar", "character", "color");
    default:
      return holder ? owns(holder) : write.action === "update" && owns(target) && !("ownership" in change);
  }
}
