import { recordOf } from "../rules/record";

const { fields } = foundry.data;
type DataSchema = foundry.data.fields.DataSchema;

export type WholeField = foundry.data.fields.NumberField<{ required: true; nullable: false; initial: number }>;
export type OverrideField = foundry.data.fields.NumberField<{ required: true; nullable: true; initial: null }>;
export type FlagField = foundry.data.fields.BooleanField<{ required: true; initial: boolean }>;
export type TextField = foundry.data.fields.StringField<{ required: true; nullable: false; initial: string }>;
export type HtmlField = foundry.data.fields.HTMLField<{ required: true; nullable: false; initial: string }>;
export type ChoiceField<Word extends string> = foundry.data.fields.StringField<
  { required: true; nullable: false; initial: string },
  Word,
  Word,
  Word
>;
export type Group<Schema extends DataSchema> = foundry.data.fields.SchemaField<Schema>;

/** No number in either game comes near this, and it keeps a slip of the finger out of the dice. */
export const LARGEST = 9999;

export function wholeField(initial: number, min = 0, max = LARGEST): WholeField {
  return new fields.NumberField({ required: true, nullable: false, integer: true, initial, min, max });
}

/** A number that the referee may type over a derived one; null leaves the derived one. */
export function overrideField(min = 0, max = LARGEST): OverrideField {
  return new fields.NumberField({ required: true, nullable: true, integer: true, initial: null, min, max });
}

export function flagField(initial = false): FlagField {
  return new fields.BooleanField({ required: true, initial });
}

export function textField(initial = ""): TextField {
  return new fields.StringField({ required: true, nullable: false, blank: true, initial });
}

function htmlField(): HtmlField {
  return new fields.HTMLField({ required: true, nullable: false, blank: true, initial: "" });
}

/** `labels` is the language prefix under which a form finds each choice's name, or gives the key for each. */
export function choiceField<const Word extends string>(
  words: readonly Word[],
  initial: Word,
  labels?: string | ((word: Word) => string),
): ChoiceField<Word> {
  const choices: Record<string, string> = recordOf(words, (word) =>
    typeof labels === "string" ? `${labels}.${word}` : (labels?.(word) ?? word),
  );
  const options = { required: true, nullable: false, blank: false, initial, choices } as const;
  return new fields.StringField(options);
}

export function group<Schema extends DataSchema>(schema: Schema): Group<Schema> {
  return new fields.SchemaField<Schema>(schema);
}

/** The biography is what anyone who can open the sheet sees; the notes are for its owners. */
export function actorFields(): { details: Group<{ biography: Group<{ value: HtmlField }>; notes: HtmlField }> } {
  return { details: group({ biography: group({ value: htmlField() }), notes: htmlField() }) };
}

/** The light that an item can shed, in the scene's units. With both radii at 0 it sheds none. */
export interface Light {
  dim: number;
  bright: number;
  lit: boolean;
}

function radiusField(): DataSchema[string] {
  return new fields.NumberField({ required: true, nullable: false, initial: 0, min: 0, max: LARGEST });
}

export function itemFields(): DataSchema {
  return {
    slug: textField(),
    description: group({ value: htmlField() }),
    light: group({ dim: radiusField(), bright: radiusField(), lit: flagField() }),
  };
}

export function physicalFields(): DataSchema {
  return { ...itemFields(), equipped: flagField(), quantity: wholeField(1) };
}
