import { complain } from "../core/strict";
import type { ChatMessage } from "../documents/chat-message";
import { messageElement } from "../sidebar/message";

/** A word, a tooltip or a colour can give a result away, so a hidden card must stay as core draws it. */
export async function inspectHiddenCard(message: ChatMessage, card: HTMLElement): Promise<void> {
  const hasNumbers = /\d/.test(card.querySelector(".message-content")?.textContent ?? "");
  if (hasNumbers || !card.isEqualNode(await messageElement(message)))
    complain("A card shows more than a placeholder to a user who may not see its content.");
}
