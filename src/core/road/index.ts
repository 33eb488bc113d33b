import { followDocuments } from "./cards/follow";
import { requestApply, requestChoice, requestSettle, requestTargets, requestUndo } from "./cards/verbs";
import { requestEdit } from "./changes/world-record";
import { registerStatuses } from "./conditions";
import type { Feature } from "./feature";
import { registerFormat } from "./format";

export const road: Feature = {
  requests: [requestSettle, requestApply, requestUndo, requestChoice, requestTargets, requestEdit],
  init() {
    registerFormat();
    registerStatuses();
    followDocuments();
  },
};
