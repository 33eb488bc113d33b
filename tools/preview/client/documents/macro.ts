import type { Data } from "../../shared/data";
import { canvas } from "../canvas/canvas";
import { game } from "../core/state";
import { StringField } from "../data/scalars";
import { ChatMessage } from "./chat-message";
import { Document } from "./document";
import { filed, ForeignDocumentField, image, text, type Schema } from "./fields";

export class Macro extends Document {
  static override documentName = "Macro" as const;
  declare type: string;
  declare img: string;
  declare command: string;

  static override defineSchema(): Schema {
    const type = new StringField({ required: true, initial: "chat", choices: ["chat", "script"] });
    const author = new ForeignDocumentField("User", { initial: () => game.userId });
    return {
      ...super.defineSchema(),
      ...filed(),
      type,
      author,
      img: image("icons/svg/dice-target.svg"),
      scope: text("global"),
      command: text(),
    };
  }

  get isAuthor(): boolean {
    return this._source.author === game.userId;
  }
  get canExecute(): boolean {
    return this.visible;
  }

  execute(scope: Data = {}): unknown {
    const speaker = ChatMessage.getSpeaker();
    if (this.type === "chat") return ChatMessage.create({ speaker, content: this.command });
    const token = canvas.tokens.get(speaker.token ?? "") ?? null;
    const variables = {
      speaker,
      actor: ChatMessage.getSpeakerActor(speaker),
      token,
      character: game.user.character,
      scope,
      ...scope,
    };
    // eslint-disable-next-line @typescript-eslint/no-implied-eval -- Running its text is what a script macro is for.
    const script = new Function(...Object.keys(variables), `return (async () => {${this.command}\n})();`);
    return Reflect.apply(script, this, Object.values(variables));
  }
}
