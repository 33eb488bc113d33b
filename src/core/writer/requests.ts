import { ArgumentError, shape, type Checks } from "../checks";
import { Refusal } from "../refusal";
import { phrase, type Phrase } from "../text";
import { isWriter } from "./election";
import { inLane } from "./lanes";
import { emit, listen, type Packet } from "./socket";

const PATIENCE_MS = 30_000;

interface Request<Data, Result> {
  name: string;
  lane: string;
  data: Checks<Data>;
  /** Runs on the writer, or on the sender's own client when no GM is online. It must check the sender's rights. */
  handle(data: NoInfer<Data>, sender: User.Implementation): Result | Promise<Result>;
}

interface Reply {
  result?: unknown;
  refusal?: Phrase;
}

const handlers = new Map<unknown, (data: unknown, sender: User.Implementation) => Promise<unknown>>();
const awaited = new Map<unknown, (reply: Reply) => void>();

/** Defines a job that anyone may ask of the writer. Data and result travel as JSON; a refusal is thrown to the asker. */
export function defineRequest<Data, Result>(request: Request<Data, Result>): (data: Data) => Promise<Result> {
  const handle = (data: unknown, sender: User.Implementation): Promise<Result> =>
    inLane(request.lane, () => request.handle(shape(request.data)(data, request.name), sender));
  handlers.set(request.name, handle);

  return async (data) => {
    if (!game.users.activeGM || (await isWriter())) return handle(data, game.user);
    const { result, refusal } = await send(request.name, data);
    if (refusal) throw new Refusal(refusal);
    return result as Result;
  };
}

function send(name: string, data: unknown): Promise<Reply> {
  const id = foundry.utils.randomID();
  return new Promise<Reply>((resolve) => {
    awaited.set(id, resolve);
    setTimeout(giveUp, PATIENCE_MS, id);
    emit({ type: "request", id, name, data });
  }).finally(() => awaited.delete(id));
}

function giveUp(id: unknown): void {
  awaited.get(id)?.({ refusal: phrase("DT.Refusal.NoAnswer") });
}

async function answer({ id, name, data }: Packet, sender: User.Implementation): Promise<void> {
  const handle = handlers.get(name);
  if (!handle || !(await isWriter())) return;
  try {
    emit({ type: "reply", id, result: await handle(data, sender) });
  } catch (error) {
    const expected = error instanceof Refusal || error instanceof ArgumentError;
    emit({ type: "reply", id, refusal: expected ? error.reason : phrase("DT.Refusal.Failed") });
    if (!expected) throw error;
  }
}

export function serveRequests(): void {
  listen("request", answer);
  listen("reply", (reply, sender) => {
    if (sender.isGM) awaited.get(reply.id)?.(reply as Reply);
  });
  Hooks.on("userConnected", () => {
    if (!game.users.activeGM) for (const id of awaited.keys()) giveUp(id);
  });
}
