import { asList, type Data } from "../../shared/data";
import { DEFAULT_LEVEL } from "../../shared/scenes";
import { canvas, type View } from "../canvas/canvas";
import { Grid } from "../canvas/grid";
import type { Collection } from "../core/collection";
import { game } from "../core/state";
import { generation } from "../core/strict";
import { ArrayField, ObjectField, SchemaField } from "../data/containers";
import { NumberField } from "../data/scalars";
import { Document } from "./document";
import { colour, filed, flag, id, image, name, number, text, type Schema } from "./fields";
import type { DrawingDocument, NoteDocument, TileDocument, WallDocument } from "./placeables";
import type { TokenDocument } from "./token";

const BACKDROP = "#999999";

/** One floor of a v14 scene. */
export class Level extends Document {
  static override documentName = "Level" as const;
  declare background: { src: string | null; color: string };

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      name: name(),
      background: new SchemaField({ src: image(), color: colour(BACKDROP) }),
      foreground: new SchemaField({ src: image() }),
      elevation: new SchemaField({ bottom: number(null), top: number(null) }),
      sort: number(),
    };
  }
}

/** The keys of the other generation are dropped without a word, as any unknown key is. */
function pictureFields(): Schema {
  const colors = new SchemaField({ explored: colour(), unexplored: colour() });
  if (generation === 14)
    return {
      initialLevel: id(),
      shiftX: number(),
      shiftY: number(),
      fog: new SchemaField({ mode: number(1), colors }),
    };
  return {
    background: new SchemaField({ src: image(), offsetX: number(), offsetY: number() }),
    backgroundColor: colour(BACKDROP),
    foreground: image(),
    foregroundElevation: number(null),
    fog: new SchemaField({ exploration: flag(true), colors }),
    templates: new ArrayField(new ObjectField()),
  };
}

type Dimensions = Record<"width" | "height" | "size" | `scene${"X" | "Y" | "Width" | "Height"}`, number>;

export class Scene extends Document {
  static override documentName = "Scene" as const;
  declare active: boolean;
  declare navigation: boolean;
  declare width: number;
  declare height: number;
  declare padding: number;
  declare grid: Grid;
  declare initial: View;
  declare background: { src: string | null };
  declare backgroundColor: string;
  declare initialLevel: Level | undefined;
  declare levels: Collection<Level>;
  declare tokens: Collection<TokenDocument>;
  declare walls: Collection<WallDocument>;
  declare notes: Collection<NoteDocument>;
  declare tiles: Collection<TileDocument>;
  declare drawings: Collection<DrawingDocument>;

  static override defineSchema(): Schema {
    const { distance = 1, units = "" } = game.system.grid ?? {};
    const grid = new SchemaField({
      type: number(1),
      size: new NumberField({ required: true, nullable: false, integer: true, min: 20, initial: 100 }),
      distance: number(Number(distance)),
      units: text(String(units)),
      ...{ style: text("solidLines"), thickness: number(1), color: colour("#000000"), alpha: number(0.2) },
    });
    const darkness = new SchemaField({ min: number(), max: number(1) });
    const globalLight = new SchemaField({ enabled: flag(), bright: flag(), darkness });
    return {
      ...super.defineSchema(),
      ...filed(),
      ...pictureFields(),
      ...{ active: flag(), navigation: flag(true), navName: text(), navOrder: number(), thumb: image() },
      ...{ width: number(4000), height: number(3000), padding: number(0.25), grid },
      initial: new SchemaField({ x: number(null), y: number(null), scale: number(null) }),
      tokenVision: flag(true),
      environment: new SchemaField({ darknessLevel: number(), darknessLock: flag(), globalLight }),
      journal: id(),
      journalEntryPage: id(),
      regions: new ArrayField(new ObjectField()),
      sounds: new ArrayField(new ObjectField()),
    };
  }

  static override cleanData(source: Data = {}): Data {
    const cleaned = super.cleanData(source);
    if (generation === 14 && asList(cleaned.levels).length === 0)
      cleaned.levels = [{ _id: DEFAULT_LEVEL, name: "Level" }];
    return cleaned;
  }

  get isView(): boolean {
    return this === canvas.scene;
  }
  get dimensions(): Dimensions {
    return this.getDimensions();
  }

  /** The padding on each side is rounded up to whole squares. */
  getDimensions(): Dimensions {
    const { width: sceneWidth, height: sceneHeight, padding, grid } = this;
    const margin = (length: number): number => Math.ceil((length * padding) / grid.size) * grid.size;
    const [sceneX, sceneY] = [margin(sceneWidth), margin(sceneHeight)];
    const whole = { width: sceneWidth + 2 * sceneX, height: sceneHeight + 2 * sceneY, size: grid.size };
    return { ...whole, sceneX, sceneY, sceneWidth, sceneHeight };
  }

  override prepareBaseData(): void {
    this.grid = new Grid(this._source.grid);
    if (generation === 13) return;
    const { initialLevel } = this._source;
    this.initialLevel = this.levels.find((level) => level.id === initialLevel) ?? this.levels.contents[0];
    // Reading the old field still works.
    this.background = { src: this.initialLevel?.background.src ?? null };
  }

  async activate(): Promise<this> {
    await this.update({ active: true });
    return this;
  }

  async view({ level }: { level?: string } = {}): Promise<this> {
    await canvas.draw(this, level);
    return this;
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    if (this.active) this._onActivate();
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    if (changes.active === true) this._onActivate();
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    if (this.isView) void canvas.draw(null);
  }

  /** The server has put the other scenes out already. */
  private _onActivate(): void {
    if (this.pack) return;
    for (const scene of game.scenes) if (scene !== this && scene.active) scene._commit({ active: false });
    if (!this.isView) void this.view();
  }
}
