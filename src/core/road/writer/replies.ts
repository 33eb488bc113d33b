import { phrase, type Phrase } from "../../foundry/text";
import { emit, listen, type Packet } from "./socket";

export const PATIENCE_MS = 30_000;

interface Reply {
  result?: unknown;
  refusal?: Phrase;
}

interface Pending {
  packet: Packet;
  resolve(reply: Reply): void;
  takenBy?: User.Implementation;
}

const NO_ANSWER: Reply = { refusal: phrase("DT.Refusal.NoAnswer") };

const awaited = new Map<unknown, Pending>();

export function send(name: string, data: unknown): Promise<Reply> {
  const packet = { type: "request", id: foundry.utils.randomID(), name, data };
  return new Promise<Reply>((resolve) => {
    awaited.set(packet.id, { packet, resolve });
    setTimeout(resolve, PATIENCE_MS, NO_ANSWER);
    emit(packet);
  }).finally(() => awaited.delete(packet.id));
}

/** When GMs come and go, a request that nobody took is sent again. One that was taken may be half done, so it is not. */
function chase(): void {
  for (const request of awaited.values()) {
    if (!(request.takenBy ?? game.users.activeGM)?.active) request.resolve(NO_ANSWER);
    else if (!request.takenBy) emit(request.packet);
  }
}

export function awaitReplies(): void {
  listen("taken", ({ id }, sender) => {
    const request = awaited.get(id);
    if (request && sender.isGM) request.takenBy = sender;
  });
  listen("reply", (reply, sender) => {
    if (sender.isGM) awaited.get(reply.id)?.resolve(reply as Reply);
  });
  listen("listening", chase);
  Hooks.on("userConnected", chase);
}
