import { shape, type Checks } from "../checks";
import { worldIsNewer } from "../format";
import { isObjection, Refusal, refuse } from "../refusal";
import { phrase } from "../text";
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

const handlers = new Map<unknown, (data: unknown, sender: User.Implementation) => Promise<unknown>>();

/** Requests may be sent again, and are handled once. */
const taken = new Set<unknown>();

/** Defines a job that anyone may ask of the writer. Data and result travel as JSON; a refusal is thrown to the asker. */
export function defineRequest<Data, Result>(request: Request<Data, Result>): (data: Data) => Promise<Result> {
  const handle = (data: unknown, sender: User.Implementation): Promise<Result> =>
    inLane(request.lane, () => request.handle(shape(request.data)(data, request.name), sender));
  handlers.set(request.name, handle);

  return async (data) => {
    if (worldIsNewer()) refuse("DT.Format.Locked");
    if (!game.users.activeGM || (await isWriter())) return handle(data, game.user);
    const { result, refusal } = await send(request.name, data);
    if (refusal) throw new Refusal(refusal);
    return result as Result;
  };
}

async function answer({ id, name, data }: Packet, sender: User.Implementation): Promise<void> {
  const handle = handlers.get(name);
  if (!handle || !(await isWriter()) || taken.has(id)) return;
  taken.add(id);
  setTimeout(() => taken.delete(id), PATIENCE_MS);
  emit({ type: "taken", id });
  try {
    emit({ type: "reply", id, result: await handle(data, sender) });
  } catch (error) {
    const expected = isObjection(error);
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
