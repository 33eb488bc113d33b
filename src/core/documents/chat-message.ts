import { optional, text } from "../foundry/checks";
import { announce, permitted } from "../foundry/hooks";
import { refuse, warnIfRefused } from "../foundry/refusal";
import { isCard } from "../road/cards/card";
import { drawCard } from "../road/cards/draw";
import { requestApply, requestUndo } from "../road/cards/verbs";

export class SystemChatMessage<
  out SubType extends ChatMessage.SubType = ChatMessage.SubType,
> extends ChatMessage<SubType> {
  /** Applies the card's waiting or undone rows, or the one named. Tells whether that went through. */
  apply(row?: string): Promise<boolean> {
    return ask(this, "apply", requestApply, row);
  }

  /** Undoes the card's applied rows, or the one named. Tells whether that went through. */
  undo(row?: string): Promise<boolean> {
    return ask(this, "undo", requestUndo, row);
  }

  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const element = await super.renderHTML(options);
    // For anyone else, Foundry's own placeholder stays.
    if (isCard(this) && this.isContentVisible) await drawCard(this, element);
    return element;
  }
}

async function ask(
  message: SystemChatMessage,
  verb: string,
  request: typeof requestApply,
  named: unknown,
): Promise<boolean> {
  const row = optional(text())(named, "row");
  const done = await warnIfRefused(async () => {
    if (!isCard(message)) refuse("DT.Refusal.CardGone");
    if (!permitted(verb, message, row)) return false;
    await request({ card: message.id, row });
    announce(verb, message, row);
    return true;
  });
  return done ?? false;
}
