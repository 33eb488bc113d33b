import { CONST } from "../core/constants";
import { game } from "../core/state";
import { generation } from "../core/strict";
import { ArrayField, ObjectField, SchemaField } from "../data/containers";
import { NumberField, StringField } from "../data/scalars";
import { colour, flag, image, number, oneOf, text, type Schema } from "./fields";

const radius = (): NumberField => new NumberField({ required: true, nullable: false, min: 0, initial: 0 });
const optionalText = (initial: () => string | undefined = () => undefined): StringField =>
  new StringField({ required: true, nullable: true, blank: false, initial: () => initial() ?? null });

/** A token's `light`, and a lamp's `config`. Radii are in scene units. */
export function light(): SchemaField {
  return new SchemaField({
    dim: radius(),
    bright: radius(),
    angle: number(360),
    color: colour(),
    alpha: number(0.5),
    negative: flag(),
    priority: number(),
    coloration: number(1),
    attenuation: number(0.5),
    luminosity: number(0.5),
    saturation: number(),
    contrast: number(),
    shadows: number(),
    animation: new SchemaField({ type: optionalText(), speed: number(5), intensity: number(5), reverse: flag() }),
    darkness: new SchemaField({ min: number(), max: number(1) }),
  });
}

export function texture(src: string | null = null, fit = "contain"): SchemaField {
  return new SchemaField({
    src: image(src),
    anchorX: number(0.5),
    anchorY: number(0.5),
    scaleX: number(1),
    scaleY: number(1),
    tint: colour("#ffffff"),
    fit: text(fit),
    ...(generation === 13 && { offsetX: number(), offsetY: number(), rotation: number() }),
  });
}

/** What a token shares with an actor's prototype token. */
export function tokenAppearance(): Schema {
  const { TOKEN_DISPLAY_MODES, TOKEN_DISPOSITIONS } = CONST;
  return {
    name: text(),
    actorLink: flag(),
    appendNumber: flag(),
    disposition: oneOf(TOKEN_DISPOSITIONS, TOKEN_DISPOSITIONS.HOSTILE),
    displayName: oneOf(TOKEN_DISPLAY_MODES),
    displayBars: oneOf(TOKEN_DISPLAY_MODES),
    bar1: new SchemaField({ attribute: optionalText(() => game.system.primaryTokenAttribute) }),
    bar2: new SchemaField({ attribute: optionalText(() => game.system.secondaryTokenAttribute) }),
    width: number(1),
    height: number(1),
    ...(generation === 14 && { depth: number(1) }),
    rotation: number(),
    lockRotation: flag(),
    alpha: number(1),
    texture: texture(),
    sight: new SchemaField({ enabled: flag(), range: number(), angle: number(360), visionMode: text("basic") }),
    detectionModes: generation === 13 ? new ArrayField(new ObjectField()) : new ObjectField(),
    light: light(),
    ring: new SchemaField({
      enabled: flag(),
      colors: new SchemaField({ ring: colour(), background: colour() }),
      effects: number(1),
      subject: new SchemaField({ texture: image(), scale: number(1) }),
    }),
    flags: new ObjectField(),
  };
}

export function prototypeToken(): SchemaField {
  return new SchemaField({ ...tokenAppearance(), prependAdjective: flag(), randomImg: flag() });
}
