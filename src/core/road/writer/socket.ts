import { SYSTEM_ID } from "../../foundry/system";

const CHANNEL = `system.${SYSTEM_ID}`;

/** Any user can send any packet, so only `type` is known. */
export type Packet = { type: string } & Record<string, unknown>;

export function emit(packet: Packet): void {
  game.socket.emit(CHANNEL, packet);
}

/** The sender comes from the server, never from the packet. */
export function listen(type: string, receive: (packet: Packet, sender: User.Implementation) => unknown): void {
  game.socket.on(CHANNEL, (packet: Packet | null, senderId: string) => {
    const sender = game.users.get(senderId);
    if (packet?.type === type && sender) receive(packet, sender);
  });
}
