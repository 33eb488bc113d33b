import { updateDocument } from "../../foundry/access";
import { SYSTEM_ID } from "../../foundry/system";
import { emit, listen } from "./socket";

/** How long the elected tab has to show that it is still open. */
const ROLL_CALL_MS = 3000;

const tab = foundry.utils.randomID();
const TAB_FLAG = `flags.${SYSTEM_ID}.writerTab`;

let standing: Promise<unknown> = Promise.resolve();
let rollCall: Promise<boolean> | null = null;
let onPresent: (() => void) | null = null;

function holdsOffice(): boolean {
  return foundry.utils.getProperty(game.user, TAB_FLAG) === tab;
}

function stand(): Promise<unknown> {
  return (standing = updateDocument(game.user, { [TAB_FLAG]: tab }));
}

function electedTabAnswers(): Promise<boolean> {
  return (rollCall ??= new Promise<boolean>((resolve) => {
    onPresent = (): void => resolve(true);
    setTimeout(resolve, ROLL_CALL_MS, false);
    emit({ type: "rollCall" });
  }).finally(() => (rollCall = null)));
}

/** A GM's newest tab is their writer. */
export function joinElection(): void {
  if (!game.user.isGM) return;
  listen("rollCall", (_, sender) => {
    if (sender.isSelf && holdsOffice()) emit({ type: "present" });
  });
  listen("present", (_, sender) => {
    if (sender.isSelf) onPresent?.();
  });
  void stand();
}

/** True in exactly one tab of the active GM. Another of their tabs takes over if that one has closed. */
export async function isWriter(): Promise<boolean> {
  if (!game.user.isActiveGM) return false;
  await standing;
  if (holdsOffice()) return true;
  if (await electedTabAnswers()) return false;
  await stand();
  return holdsOffice();
}
