import { isItem, write } from "../documents/access";
import { gameOf, itemType } from "../games";
import { followDrags } from "../habits/drags";
import { giveItem, isCarried } from "../habits/give";
import { packUuid } from "../ids";
import { openEntry } from "../referee/open";
import { warn } from "../refusal";
import { template } from "../system";
import { phrase, t } from "../text";
import { itemOfRow } from "./save-field";
import { FoundryActorSheet, type Context, type Parts, type RenderOptions, type WindowOptions } from "./shapes";
import { editorView, sheetOver } from "./sheet";

/** A sheet action on the item whose row was clicked. It does nothing on a sheet that cannot be edited. */
export function onItem<Sheet extends BaseActorSheet>(
  act: (item: Item.Implementation, event: PointerEvent, sheet: Sheet) => unknown,
) {
  return function (this: Sheet, event: PointerEvent, target: HTMLElement): unknown {
    const item = itemOfRow(this.actor, target);
    return this.isEditable && item && act(item, event, this);
  };
}

export function openSheet(document: { sheet: unknown } | null | undefined): unknown {
  return (document?.sheet as BaseActorSheet | undefined)?.render({ force: true });
}

export function sortedItems(actor: Actor.Implementation): Item.Implementation[] {
  return actor.items.contents.sort((a, b) => a.sort - b.sort);
}

export abstract class BaseActorSheet extends sheetOver(FoundryActorSheet) {
  static override DEFAULT_OPTIONS: WindowOptions = {
    actions: {
      useItem: onItem((item) => item.use()),
      deleteItem: onItem((item) => item.delete()),
      toggleEquipped: onItem((item) =>
        write(item, { "system.equipped": !foundry.utils.getProperty(item, "system.equipped") }),
      ),
      editItem(this: BaseActorSheet, _event: PointerEvent, target: HTMLElement): unknown {
        return openSheet(itemOfRow(this.actor, target));
      },
      openRules: (_event, { dataset }) => openEntry(packUuid("rules", "JournalEntry", dataset.journal ?? "")),
      async addToFight(this: BaseActorSheet): Promise<void> {
        await (await import("../fights/add")).askToAdd(this.actor);
      },
      async addItem(this: BaseActorSheet, _event: PointerEvent, { dataset }: HTMLElement): Promise<void> {
        const type = dataset.type as Item.SubType;
        if (this.isEditable)
          openSheet(await Item.create({ name: t(`TYPES.Item.${type}`), type }, { parent: this.actor }));
      },
    },
  };

  /** What the game's own template reads. It is not asked for a limited view. */
  protected abstract view(): Context | Promise<Context>;

  protected override _configureRenderParts(options: RenderOptions): Parts {
    return this.actor.limited
      ? { limited: { template: template("core/limited") } }
      : super._configureRenderParts(options);
  }

  protected override async _prepareContext(options: RenderOptions): Promise<Context> {
    const { limited, isOwner } = this.actor;
    const [context, view] = await Promise.all([super._prepareContext(options), limited ? {} : this.view()]);
    return {
      ...context,
      biography: await editorView(this, "system.details.biography.value", "DT.Sheet.Biography"),
      notes: isOwner && (await editorView(this, "system.details.notes", "DT.Sheet.Notes")),
      ...view,
    };
  }

  protected override async _onFirstRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    followDrags(this);
  }

  protected override async _onDropItem(event: DragEvent, item: Item.Implementation): Promise<unknown> {
    // Two unlinked tokens share an actor id, so only the uuid tells a sort from a new item.
    if (item.parent?.uuid === this.actor.uuid) return super._onDropItem(event, item);
    if (!this.isEditable) return null;
    return isCarried(item) ? giveItem(item, this.actor) : addItems(this.actor, [item]);
  }

  protected override async _onDropFolder(_event: DragEvent, folder: Folder.Implementation): Promise<unknown> {
    if (!this.isEditable || folder.type !== "Item") return null;
    const found: unknown[] = await Promise.all(uuidsIn(folder).map((uuid) => fromUuid(uuid)));
    return addItems(this.actor, found.filter(isItem));
  }
}

/** In a compendium, a folder's contents are only index entries. */
function uuidsIn(folder: Folder.Implementation): string[] {
  const siblings = folder.pack ? (game.packs.get(folder.pack)?.folders.contents ?? []) : game.folders.contents;
  const below = siblings.filter((other) => other._source.folder === folder.id);
  return [...(folder.contents as { uuid: string }[]).map(({ uuid }) => uuid), ...below.flatMap(uuidsIn)];
}

/** Copies items to the end of an actor's list in one write. Each is equipped if its place is free. */
export async function addItems(actor: Actor.Implementation, items: Item.Implementation[]): Promise<unknown> {
  const foreign = items.filter((item) => gameOf(item) && gameOf(item) !== gameOf(actor));
  if (foreign.length) warn(phrase("DT.Refusal.OtherGame", { name: foreign.map(({ name }) => name) }));

  const owned: Item.Implementation[] = [...actor.items];
  const last = Math.max(0, ...owned.map(({ sort }) => sort));
  const copies = items
    .filter((item) => !foreign.includes(item))
    .map((item, index) => {
      const equipped = itemType(item)?.equipsItself?.(item, owned) ?? false;
      const changed = { folder: null, sort: last + (index + 1) * CONST.SORT_INTEGER_DENSITY };
      const copy = item.clone("equipped" in item.system ? { ...changed, system: { equipped } } : changed);
      owned.push(copy);
      return copy.toObject();
    });
  return copies.length ? actor.createEmbeddedDocuments("Item", copies) : [];
}
