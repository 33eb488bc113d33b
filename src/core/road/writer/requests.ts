import { shape, type Checks } from "../../foundry/checks";
import { isRefusal, Refusal, refuse } from "../../foundry/refusal";
import { phrase } from "../../foundry/text";
import { worldIsNewer } from "../format";
import { isWriter } from "./election";
import { inLane } from "./lanes";
import { awaitReplies, PATIENCE_MS, send } from "./replies";
import { emit, listen, type Packet } from "./socket";

interface Request<Data, Result> {
  name: string;
  lane: string;
  data: Checks<Data>;
  /** Runs on the writer, or on the sender's own client when no GM is online. It must check the sender's rights. */
  handle(data: NoInfer<Data>, sender: User.Implementation): Result | Promise<Result>;
}

/** The writer's end of a request. It checks the data, and waits for its lane. */
export interface Handler {
  name: string;
  handle(data: unknown, sender: User.Implementation): Promise<unknown>;
}

/** A request to send, and to list in a game or a feature. */
export interface DefinedRequest<Data, Result> {
  (data: Data): Promise<Result>;
  readonly handler: Handler;
}

export const handlers = new Map<unknown, Handler>();

/** Requests may be sent again, and are handled once. */
const taken = new Set<unknown>();

/** Defines a job that anyone may ask of the writer. Data and result travel as JSON; a refusal is thrown to the asker. */
export function defineRequest<Data, Result>(request: Request<Data, Result>): DefinedRequest<Data, Result> {
  const handle = (data: unknown, sender: User.Implementation): Promise<Result> =>
    inLane(request.lane, () => request.handle(shape(request.data)(data, request.name), sender));

  const ask = async (data: Data): Promise<Result> => {
    if (worldIsNewer()) refuse("DT.Format.Locked");
    if (!game.users.activeGM || (await isWriter())) return handle(data, game.user);
    const { result, refusal } = await send(request.name, data);
    if (refusal) throw new Refusal(refusal);
    return result as Result;
  };
  return Object.assign(ask, { handler: { name: request.name, handle } });
}

async function answer({ id, name, data }: Packet, sender: User.Implementation): Promise<void> {
  const handler = handlers.get(name);
  if (!handler || !(await isWriter()) || taken.has(id)) return;
  taken.add(id);
  setTimeout(() => taken.delete(id), PATIENCE_MS);
  emit({ type: "taken", id });
  try {
    emit({ type: "reply", id, result: await handler.handle(data, sender) });
  } catch (error) {
    const expected = isRefusal(error);
    emit({ type: "reply", id, refusal: expected ? error.reason : phrase("DT.Refusal.Failed") });
    if (!expected) throw error;
  }
}

export function serveRequests(): void {
  listen("request", answer);
  awaitReplies();
  // A GM counts as online while their page is still loading, and hears nothing until now.
  if (game.user.isGM) emit({ type: "listening" });
}
