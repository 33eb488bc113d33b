import type { WorldRecord } from "../../core/changes/world-record";
import { CARD_LANE, inLane } from "../../core/writer/lanes";

/** A record is saved whole, so an edit by hand waits its turn and then starts from what the last write left. */
export function amend<Value extends object>(
  record: WorldRecord<Value>,
  change: (value: Value) => Partial<Value>,
): Promise<unknown> {
  return inLane(CARD_LANE, () => record.edit(change(record.value)));
}
