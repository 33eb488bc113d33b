import type { Card } from "./card";

/** The published declarations leave these members out. */
interface ChatLog {
  updateMessage(message: Card): Promise<void>;
  scrollBottom(): Promise<void>;
}

export function chatLog(): ChatLog {
  const log: unknown = ui.chat;
  return log as ChatLog;
}
