import { flag, optional, someOptions, text } from "../foundry/checks";
import { announce, permitted } from "../foundry/hooks";
import { refuse, warn, warnIfRefused } from "../foundry/refusal";
import { phrase } from "../foundry/text";
import { isCard } from "../road/cards/card";
import { refresh } from "../road/cards/follow";
import { requestApply, requestUndo } from "../road/cards/requests";
import { isUnfinished, rowsIfReadable } from "../road/cards/rows";
import { refusedUndos } from "../road/cards/view";

export class SystemChatMessage<
  out SubType extends ChatMessage.SubType = ChatMessage.SubType,
> extends ChatMessage<SubType> {
  /** Foundry would show a placeholder for each roll on a GM's private card, and their number can tell the result. */
  override get visible(): boolean {
    const { whisper, author } = this;
    const unaddressed = whisper.length > 0 && !this.isAuthor && !whisper.includes(game.user.id);
    return super.visible && !(unaddressed && author?.isGM && this.type === "card");
  }

  /** Without its card, half a gift could be neither finished nor taken back. */
  protected override async _preDelete(...given: Parameters<ChatMessage["_preDelete"]>): Promise<boolean | void> {
    if (!isCard(this) || !rowsIfReadable(this).some(isUnfinished)) return super._preDelete(...given);
    warn(phrase("DT.Refusal.Unfinished", { name: this.system.outcome.title }));
    return false;
  }

  /** Applies the card's waiting or undone rows, or the one named. Tells whether that went through. */
  apply(row?: string | null): Promise<boolean> {
    return ask(this, "apply", row, requestApply);
  }

  /**
   * Undoes the card's applied rows, or the one named. Tells whether that went through.
   * With `withLater`, a GM also undoes whatever is in the way.
   */
  async undo(row?: string | null, options?: { withLater?: boolean }): Promise<boolean> {
    const withLater = flag(someOptions(options, "options").withLater, "withLater");
    const done = await ask(this, "undo", row, (named) => requestUndo({ ...named, withLater }));
    if (isCard(this) && game.user.isGM) {
      if (done) refusedUndos.delete(this);
      else refusedUndos.set(this, row ?? null);
      refresh([this]);
    }
    return done;
  }
}

async function ask(
  message: SystemChatMessage,
  verb: string,
  named: unknown,
  request: (data: { card: string; row: string | null }) => Promise<void>,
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
