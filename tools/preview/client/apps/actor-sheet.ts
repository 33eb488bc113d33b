import type { Data } from "../../shared/data";
import { CONST } from "../core/constants";
import { closest } from "../core/dom";
import { Hooks } from "../core/hooks";
import { game } from "../core/state";
import { callIfDefined } from "../core/utils";
import type { Actor } from "../documents/actor";
import type { Document } from "../documents/document";
import type { Item } from "../documents/item";
import { fromUuid } from "../documents/uuid";
import { DocumentSheetV2 } from "./document-sheet";
import { DragDrop, setDragData } from "./drag-drop";
import { inspectInputs } from "./inspections";
import type { RenderOptions } from "./options";
import { TextEditor } from "./text-editor";

export class ActorSheetV2 extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = { position: { width: 600 } };

  get actor(): Actor {
    return this.document as Actor;
  }
  get token(): Document | null {
    return this.actor.token;
  }

  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    inspectInputs(this.element, this.actor);
    new DragDrop({
      dragSelector: ".draggable",
      permissions: { dragstart: () => this._canDragStart(), drop: () => this._canDragDrop() },
      callbacks: {
        dragstart: this._onDragStart.bind(this),
        dragover: this._onDragOver.bind(this),
        drop: this._onDrop.bind(this),
      },
    }).bind(this.element);
  }

  _canDragStart(): boolean {
    return this.isEditable;
  }
  _canDragDrop(): boolean {
    return this.isEditable;
  }
  _onDragOver(_event: DragEvent): void {
    /* For subclasses. */
  }

  _onDragStart(event: DragEvent): Promise<void> {
    const { itemId, effectId } = (event.currentTarget as HTMLElement).dataset;
    const dragged = this.actor.items.get(itemId) ?? this.actor.effects.get(effectId);
    if (dragged) setDragData(event, dragged.toDragData());
    return Promise.resolve();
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
  _onDropFolder(): Promise<unknown> {
    return Promise.resolve(null);
  }

  async _onDropActiveEffect(_event: DragEvent, effect: Document): Promise<unknown> {
    if (!this.actor.isOwner || effect.parent === this.actor) return null;
    return (await this.actor.createEmbeddedDocuments("ActiveEffect", [effect.toObject()]))[0];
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
    const rows = [...(row?.parentElement?.children ?? [])] as HTMLElement[];
    const listed = rows
      .flatMap(({ dataset }) => this.actor.items.get(dataset.itemId) ?? [])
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
