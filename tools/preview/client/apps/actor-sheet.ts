import type { Data } from "../../shared/data";
import { CONST } from "../core/constants";
import { closest } from "../core/dom";
import { Hooks } from "../core/hooks";
import { callIfDefined } from "../core/reflection";
import { game } from "../core/state";
import type { Actor } from "../documents/actor";
import type { Document } from "../documents/document";
import type { Item } from "../documents/item";
import { fromUuid } from "../documents/uuid";
import { inspectEffects } from "../inspections/forms";
import { DocumentSheetV2 } from "./document-sheet";
import { DragDrop, setDragData } from "./drag-drop";
import type { RenderOptions } from "./options";
import { TextEditor } from "./text-editor";

export class ActorSheetV2 extends DocumentSheetV2<Actor> {
  static override DEFAULT_OPTIONS: Data = { position: { width: 600 } };

  get actor(): Actor {
    return this.document;
  }

  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (this.form) inspectEffects(this.form, this.actor);
    new DragDrop({
      dragSelector: ".draggable",
      permissions: { dragstart: () => this.isEditable, drop: () => this.isEditable },
      callbacks: { dragstart: (event) => this._onDragStart(event), drop: (event) => this._onDrop(event) },
    }).bind(this.element);
  }

  _onDragStart(event: DragEvent): void {
    const { itemId, effectId } = closest(event, ".draggable")?.dataset ?? {};
    const dragged = this.actor.items.get(itemId) ?? this.actor.effects.get(effectId);
    if (dragged) setDragData(event, dragged.toDragData());
  }

  async _onDrop(event: DragEvent): Promise<void> {
    const data = TextEditor.getDragEventData(event);
    const dropped = Hooks.call("dropActorSheetData", this.actor, this, data) && (await fromUuid(data.uuid));
    if (dropped) await this._onDropDocument(event, dropped);
  }

  async _onDropDocument(event: DragEvent, dropped: Document): Promise<unknown> {
    return (await callIfDefined(this, `_onDrop${dropped.documentName}`, event, dropped)) ?? null;
  }

  _onDropActor(): Promise<unknown> {
    return Promise.resolve(null);
  }

  async _onDropActiveEffect(_event: DragEvent, effect: Document): Promise<unknown> {
    if (effect.parent === this.actor) return null;
    return (await this.actor.createEmbeddedDocuments("ActiveEffect", [effect.toObject()]))[0];
  }

  _onDropFolder(): Promise<unknown> {
    return Promise.resolve(null);
  }

  async _onDropItem(event: DragEvent, item: Item): Promise<unknown> {
    if (!this.actor.isOwner) return null;
    if (item.parent?.uuid === this.actor.uuid) return (await this._onSortItem(event, item)) ? item : null;
    const data = item.pack ? game.items.fromCompendium(item, { clearFolder: true }) : item.toObject();
    return (await this.actor.createEmbeddedDocuments("Item", [data]))[0] ?? null;
  }

  /** An item dragged up lands before the row that it is dropped on, and one dragged down, after it. */
  _onSortItem(event: DragEvent, item: Item): Promise<Document[]> | undefined {
    const row = closest(event, "[data-item-id]");
    const rows = [...(row?.parentElement?.children ?? [])];
    const listed = rows
      .flatMap((each) => this.actor.items.get(each.getAttribute("data-item-id")) ?? [])
      .sort((a, b) => a.sort - b.sort);
    const index = listed.findIndex(({ id }) => id === row?.dataset.itemId);
    if (index < 0 || listed[index] === item) return undefined;
    const order = listed.filter((each) => each !== item).toSpliced(index, 0, item);
    return this.actor.updateEmbeddedDocuments(
      "Item",
      order.map(({ id }, place) => ({ _id: id, sort: (place + 1) * CONST.SORT_INTEGER_DENSITY })),
    );
  }
}
