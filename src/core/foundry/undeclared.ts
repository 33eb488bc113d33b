/** What Foundry and its modules have, and the published declarations leave out. */

interface ChatLog {
  updateMessage(message: ChatMessage.Implementation): Promise<void>;
}

export function chatLog(): ChatLog {
  const log: unknown = ui.chat;
  return log as ChatLog;
}

/** Each is there only while its module is on. */
interface FromModules {
  dice3d?: { waitFor3DAnimationByMessageID(id: string): Promise<unknown> };
  itempiles?: { API: { addSystemIntegration(config: object): void } };
}

export function fromModules(): FromModules {
  return game as FromModules;
}
