import { hooks } from "../foundry/hooks";
import { drawCard, veilDice } from "./cards/draw";
import { followDocuments } from "./cards/follow";
import { onCardPosted, requestApply, requestChoice, requestStart, requestTargets, requestUndo } from "./cards/requests";
import { tellOfWaiting, waitingResults } from "./cards/waiting";
import { ledgersInUse } from "./changes/ledger";
import { requestEdit } from "./changes/world-record";
import { registerStatuses, showConditionsOf } from "./conditions";
import type { Feature } from "./feature";
import { raiseFormat, registerFormat } from "./format";
import { migrateWorld, registerMigration } from "./migration";
import { isWriter } from "./writer/election";
import { CARD_LANE, inLane } from "./writer/lanes";

export const road: Feature = {
  actions: [waitingResults],
  requests: [requestStart, requestApply, requestUndo, requestChoice, requestTargets, requestEdit],
  init() {
    registerFormat();
    registerMigration();
    registerStatuses();
    followDocuments();
    hooks.on("createChatMessage", onCardPosted);
    hooks.on("renderChatMessageHTML", drawCard);
    hooks.on("diceSoNiceRollStart", veilDice);
  },
};

/** What the writer has to catch up on as it arrives. */
export async function resumeWriting(): Promise<void> {
  // Later cards come with a request of their own.
  const earlier = game.messages.contents;
  if (!(await isWriter())) return;
  await inLane(CARD_LANE, () => raiseFormat(migrateWorld));
  const written = ledgersInUse();
  await inLane(CARD_LANE, () => showConditionsOf(written.map(({ uuid }) => uuid)));
  await tellOfWaiting(earlier);
}
