import { asData, type Data } from "../../shared/data";
import { OWNERSHIP_LEVELS } from "../../shared/users";
import { canvas } from "../canvas/canvas";
import { Token } from "../canvas/token";
import { MODES } from "../core/constants";
import { Hooks } from "../core/hooks";
import { game, ui } from "../core/state";
import { complain, onlyOn, refuse } from "../core/strict";
import { ArrayField, SchemaField } from "../data/containers";
import { DataField } from "../data/field";
import { NumberField, StringField } from "../data/scalars";
import { Roll } from "../dice/roll";
import { messageElement } from "../sidebar/message";
import type { Actor } from "./actor";
import { Document } from "./document";
import { flag, ForeignDocumentField, id, image, number, text, typed, type Schema } from "./fields";
import type { Scene } from "./scene";
import type { TokenDocument } from "./token";
import type { User } from "./user";

interface Speaker {
  scene: string | null;
  actor: string | null;
  token: string | null;
  alias?: string;
}

/** A roll is stored as JSON text, and rebuilt by its class's name. */
class RollField extends DataField {
  override initialize(value: unknown): unknown {
    return Roll.fromJSON(String(value));
  }
  protected override _cast(value: unknown): string {
    return typeof value === "string" ? value : JSON.stringify(value);
  }
  protected override _problem(value: unknown): string | undefined {
    return asData(JSON.parse(String(value))).evaluated ? undefined : "must be an evaluated roll";
  }
}

function withMode(data: Data, given: unknown): Data {
  const mode = String(given ?? game.settings.get("core", MODES.setting));
  if (!(mode in MODES.choices)) refuse(`"${mode}" is not a ${MODES.setting}.`);
  const chosen = Array.isArray(data.whisper) && data.whisper.length > 0 ? data.whisper : undefined;
  const recipients: Data = { self: [game.userId], gm: chosen ?? gmIds(), blind: chosen ?? gmIds() };
  return Object.assign(data, { whisper: recipients[mode.replace("roll", "")] ?? [], blind: mode.startsWith("blind") });
}

function gmIds(): unknown[] {
  return ChatMessage.getWhisperRecipients("GM").map((user) => user.id);
}

export class ChatMessage extends Document {
  static override documentName = "ChatMessage" as const;
  declare author: User | null;
  declare blind: boolean;
  declare content: string;
  declare flavor: string;
  declare rolls: Roll[];
  declare speaker: Speaker;
  declare timestamp: number;
  declare whisper: string[];

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      ...typed("ChatMessage", "base"),
      author: new ForeignDocumentField("User", { initial: () => game.userId }),
      timestamp: new NumberField({ required: true, initial: Date.now }),
      style: number(),
      title: text(),
      flavor: text(),
      content: text(),
      speaker: new SchemaField({ scene: id(), actor: id(), token: id(), alias: new StringField() }),
      whisper: new ArrayField(id()),
      blind: flag(),
      emote: flag(),
      rolls: new ArrayField(new RollField()),
      sound: image(),
    };
  }

  static applyRollMode(data: Data, mode?: string): Data {
    onlyOn(13, "ChatMessage.applyRollMode");
    return withMode(data, mode === "roll" ? undefined : mode);
  }

  static getWhisperRecipients(name: string): User[] {
    return game.users.filter((user) => (/^[GD]M$/i.test(name) ? user.isGM : user.name === name));
  }

  static getSpeaker(
    options: { scene?: Scene; actor?: Actor | null; token?: Token | TokenDocument | null; alias?: string } = {},
  ): Speaker {
    const given =
      options.token ??
      (options.actor ? (options.actor.token ?? options.actor.getActiveTokens()[0]) : canvas.tokens.controlled[0]);
    const token = given instanceof Token ? given.document : given;
    const actor = token?.actor ?? options.actor ?? game.user.character;
    const scene = token?.parent ?? options.scene ?? game.scenes.current;
    return {
      scene: scene?.id ?? null,
      actor: actor?.id ?? null,
      token: token?.id ?? null,
      alias: options.alias ?? (token ?? actor ?? game.user).name,
    };
  }

  static getSpeakerActor({ scene, token, actor }: Speaker): Actor | null {
    return game.scenes.get(scene)?.tokens.get(token)?.actor ?? game.actors.get(actor) ?? null;
  }

  get alias(): string {
    return this.speaker.alias ?? this.speakerActor?.name ?? this.author?.name ?? "";
  }
  get speakerActor(): Actor | null {
    return ChatMessage.getSpeakerActor(this.speaker);
  }
  get isAuthor(): boolean {
    return this.author === game.user;
  }
  get isRoll(): boolean {
    return this.rolls.length > 0;
  }

  /** A whispered roll is in everyone's log, though not everyone may read it. */
  override get visible(): boolean {
    return this.whisper.length === 0 || this.isRoll || this.isAuthor || this.whisper.includes(game.userId);
  }

  get isContentVisible(): boolean {
    if (!this.isRoll) return this.visible;
    return this.whisper.length === 0 || this.whisper.includes(game.userId) || (this.isAuthor && !this.blind);
  }

  override getUserLevel(user: User): number {
    return user === this.author ? OWNERSHIP_LEVELS.OWNER : OWNERSHIP_LEVELS.NONE;
  }

  getRollData(): object {
    return this.speakerActor?.getRollData() ?? {};
  }

  async renderHTML(): Promise<HTMLElement> {
    const element = await messageElement(this);
    const context = { message: this.toObject(), author: this.author, alias: this.alias };
    Hooks.callAll("renderChatMessageHTML", this, element, context);
    return element;
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if ("user" in data || "roll" in data) complain("A message's user and roll are now author and rolls.");
    if (options[MODES.otherSetting]) refuse(`This generation's option is ${MODES.setting}, not ${MODES.otherSetting}.`);
    if (options[MODES.setting]) this.updateSource(withMode({ whisper: this.whisper }, options[MODES.setting]));
    return undefined;
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    void ui.chat.postOne(this);
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    void ui.chat.updateMessage(this);
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    void ui.chat.deleteMessage(String(this.id));
  }
}

// Only v14 has it, and systems test for it.
if (MODES.setting === "messageMode") Object.assign(ChatMessage, { applyMode: withMode });
