import { storedSystem } from "../../foundry/access";
import { same, type Data } from "../../foundry/data";
import { SYSTEM_ID } from "../../foundry/system";

type Part = Data & { _id: string | null; system?: object; flags?: object };

/** The numbers of an actor at one moment: its own, its effects', and those of what it has equipped or is using. */
export interface Snapshot {
  uuid: string;
  system: object;
  effects: Part[];
  items: Part[];
}

/** Leaves out what is long, and what changes with every write. */
function partOf({ _stats, ownership, folder, sort, ...part }: Part): Part {
  return part;
}

export function snapshotOf(actor: Actor.Implementation, usedItem: string): Snapshot {
  const items = actor.items.contents.flatMap((item): Part[] => {
    const used = item.uuid === usedItem;
    if (!used && !("equipped" in item.system && item.system.equipped)) return [];
    const { system, flags, ...rest } = partOf(item.toObject());
    // The item in use may be given away, and so is kept whole.
    const words = used ? {} : { description: undefined };
    return [{ ...rest, system: { ...system, ...words }, flags: { ...flags, [SYSTEM_ID]: undefined } }];
  });
  return {
    uuid: actor.uuid,
    system: { ...storedSystem(actor), details: undefined },
    effects: actor.effects.map((effect) => partOf(effect.toObject())),
    items,
  };
}

/** With no GM online, the players' own actors are all that can change before the writer sees the card. */
export function snapshotsOfTargets(targets: Actor.Implementation[]): Snapshot[] {
  return game.users.activeGM
    ? []
    : targets.filter(({ hasPlayerOwner }) => hasPlayerOwner).map((target) => snapshotOf(target, ""));
}

/** The actor as the snapshot has it: itself if nothing has changed, or else an unsaved twin with the same uuid. */
export function asItStood(actor: Actor.Implementation, snapshot: Snapshot, usedItem: string): Actor.Implementation {
  if (same(snapshotOf(actor, usedItem), snapshot)) return actor;
  const now = actor.toObject();
  const items = new Map<unknown, Part>(
    now.items.map((item: Part) => [item._id, { ...item, system: { ...item.system, equipped: false } }]),
  );
  for (const item of snapshot.items) items.set(item._id, { ...items.get(item._id), ...item });
  const data: object = { ...now, system: snapshot.system, effects: snapshot.effects, items: [...items.values()] };
  return new CONFIG.Actor.documentClass(
    { ...structuredClone(data), name: now.name, type: now.type },
    { parent: actor.token },
  );
}
