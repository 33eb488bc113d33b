import type { Events, Requests } from "../../shared/protocol";
import { track } from "./activity";
import { complain } from "./strict";

type Listeners = { [Type in keyof Events]?: (event: Events[Type]) => void };

const listeners: Listeners = {};
const waiting = new Map<number, (reply: Events["reply"]) => void>();
const socket = new WebSocket(location.href.replace(/^http/, "ws").replace(/#.*/, ""));
let lastId = 0;
let answering: number | undefined;
/** Changes that arrive while the page is still building the world wait here. */
let held: (() => void)[] | null = [];

function deliver<Type extends keyof Events>(type: Type, event: Events[Type]): void {
  listeners[type]?.(event);
}

socket.addEventListener("message", ({ data }: MessageEvent<string>) => {
  const { type, event } = JSON.parse(data) as { type: keyof Events; event: Events[keyof Events] };
  const arrive = (): void => deliver(type, event);
  if (held && type !== "welcome" && type !== "reply") held.push(arrive);
  else arrive();
});

// Every promise that a listener settles has run its course before the next listener is called.
socket.addEventListener("message", () => (answering = undefined));

/** Marks whatever this client writes next, without waiting for anything, as its answer to another write. */
export function answerTo(serial: number): void {
  answering = serial;
}

export function listen<Type extends keyof Events>(type: Type, listener: Listeners[Type]): void {
  listeners[type] = listener;
}

listen("reply", (reply) => {
  waiting.get(reply.id)?.(reply);
  waiting.delete(reply.id);
});

export const welcome = new Promise<Events["welcome"]>((resolve) => {
  listen("welcome", resolve);
});

export const closed = new Promise<string>((resolve) => {
  socket.addEventListener("close", ({ reason }) => {
    resolve(reason);
  });
});

export function releaseHeldEvents(): void {
  const events = held ?? [];
  held = null;
  for (const event of events) event();
  answering = undefined;
}

export function ask<Type extends keyof Requests>(
  type: Type,
  question: Requests[Type]["ask"],
): Promise<Requests[Type]["answer"]> {
  const id = ++lastId;
  // Made here, so that its stack shows who asked.
  const failure = new Error();
  socket.send(JSON.stringify({ id, type, ask: question, answering }));
  return track(
    new Promise((resolve, reject) => {
      waiting.set(id, ({ answer, error }) => {
        if (error === undefined) {
          resolve(answer as Requests[Type]["answer"]);
          return;
        }
        complain(Object.assign(failure, { message: error, stack: `${error}\n${failure.stack ?? ""}` }));
        reject(failure);
      });
    }),
  );
}

type Handler = (data: unknown, userId: string) => unknown;
const handlers = new Map<string, Handler[]>();

listen("emitted", ({ channel, data, userId }) => {
  for (const handler of handlers.get(channel) ?? []) handler(data, userId);
});

/** `game.socket` */
export const packageSocket = {
  on(channel: string, handler: Handler): void {
    handlers.set(channel, [...(handlers.get(channel) ?? []), handler]);
  },
  off(channel: string, handler: Handler): void {
    handlers.set(channel, handlers.get(channel)?.filter((each) => each !== handler) ?? []);
  },
  emit(channel: string, data: unknown): void {
    void ask("emit", { channel, data });
  },
};
