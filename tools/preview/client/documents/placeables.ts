import { CONST, SENSE_TYPES } from "../core/constants";
import { game } from "../core/state";
import { generation } from "../core/strict";
import { getProperty } from "../core/utils";
import { ArrayField, SchemaField, SetField } from "../data/containers";
import { NumberField } from "../data/scalars";
import { Document } from "./document";
import { colour, flag, id, number, oneOf, text, type Schema } from "./fields";
import type { JournalEntry, JournalEntryPage } from "./journal";
import type { Scene } from "./scene";
import { light, texture } from "./token-fields";

const place = (): Schema => ({ x: number(), y: number(), elevation: number() });
const loose = (): Schema => ({ ...place(), rotation: number(), sort: number(), hidden: flag(), locked: flag() });

/** Anything in a scene but a token. On v14 it lists the levels that it is on, and an empty list means all. */
export class Placeable extends Document {
  declare readonly parent: Scene | null;
  declare x: number;
  declare y: number;

  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...(generation === 14 && { levels: new SetField(id()) }) };
  }

  _isOn(level: string | null): boolean {
    const levels = getProperty(this, "levels");
    return !(levels instanceof Set) || levels.size === 0 || levels.has(level);
  }
}

export class WallDocument extends Placeable {
  static override documentName = "Wall" as const;
  declare c: [number, number, number, number];
  declare door: number;
  declare ds: number;

  static override defineSchema(): Schema {
    const ends = new ArrayField(new NumberField({ required: true, nullable: false, integer: true }), {
      validate: (list: unknown[]) => list.length === 4,
    });
    const sense = (): NumberField => oneOf(SENSE_TYPES, SENSE_TYPES.NORMAL);
    return {
      ...super.defineSchema(),
      c: ends,
      move: oneOf(CONST.WALL_MOVEMENT_TYPES, CONST.WALL_MOVEMENT_TYPES.NORMAL),
      sight: sense(),
      light: sense(),
      sound: sense(),
      dir: number(),
      door: oneOf(CONST.WALL_DOOR_TYPES),
      ds: oneOf(CONST.WALL_DOOR_STATES),
    };
  }
}

export class AmbientLightDocument extends Placeable {
  static override documentName = "AmbientLight" as const;

  static override defineSchema(): Schema {
    const reach = { walls: flag(true), vision: flag(), hidden: flag(), rotation: number() };
    return { ...super.defineSchema(), ...place(), ...reach, config: light() };
  }
}

export class NoteDocument extends Placeable {
  static override documentName = "Note" as const;
  declare entryId: string | null;
  declare pageId: string | null;
  declare text: string;
  declare texture: { src: string | null };
  declare iconSize: number;

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      ...place(),
      entryId: id(),
      pageId: id(),
      text: text(),
      texture: texture("icons/svg/book.svg"),
      iconSize: number(40),
      fontSize: number(32),
      textAnchor: number(1),
      textColor: colour("#ffffff"),
      global: flag(),
    };
  }

  get entry(): JournalEntry | undefined {
    return game.journal.get(this.entryId);
  }
  get page(): JournalEntryPage | undefined {
    return this.entry?.pages.get(this.pageId);
  }
  get label(): string {
    return this.text || ((this.page ?? this.entry)?.name ?? "Unknown");
  }
}

export class TileDocument extends Placeable {
  static override documentName = "Tile" as const;
  declare width: number;
  declare height: number;
  declare hidden: boolean;
  declare texture: { src: string | null; anchorX: number; anchorY: number };

  static override defineSchema(): Schema {
    const size = { width: number(), height: number() };
    return { ...super.defineSchema(), ...loose(), ...size, alpha: number(1), texture: texture(null, "fill") };
  }
}

export class DrawingDocument extends Placeable {
  static override documentName = "Drawing" as const;
  declare shape: { type: string; width: number | null; height: number | null; points: number[] };
  declare fillType: number;
  declare fillColor: string;
  declare fillAlpha: number;
  declare strokeWidth: number;
  declare strokeColor: string;
  declare strokeAlpha: number;
  declare text: string;
  declare fontSize: number;
  declare textColor: string;
  declare hidden: boolean;

  static override defineSchema(): Schema {
    const size = { width: number(null), height: number(null) };
    return {
      ...super.defineSchema(),
      ...loose(),
      ...{ fillType: number(), fillColor: colour("#ffffff"), fillAlpha: number(0.5) },
      ...{ strokeWidth: number(8), strokeColor: colour("#ffffff"), strokeAlpha: number(1) },
      ...{ text: text(), fontSize: number(48), textColor: colour("#ffffff") },
      shape: new SchemaField({ type: text("r"), ...size, points: new ArrayField(number()) }),
      author: id(),
      interface: flag(),
    };
  }

  static override validateJoint({
    text,
    fillType,
    fillAlpha,
    strokeWidth,
    strokeAlpha,
  }: Record<string, unknown>): void {
    if (!text && !(fillType && fillAlpha) && !(strokeWidth && strokeAlpha))
      throw new Error("A drawing must have visible text, a visible fill or a visible line.");
  }
}
