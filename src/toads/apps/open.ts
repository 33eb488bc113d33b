import { requireGm, warnIfRefused } from "../../core/foundry/refusal";
import { DeadlineCalendar } from "./deadline-calendar";
import { DowntimePlanner } from "./downtime-planner";

export async function openCalendar(): Promise<void> {
  await DeadlineCalendar.show();
}

export async function openDowntime(): Promise<void> {
  await warnIfRefused(async () => {
    requireGm();
    await DowntimePlanner.show();
  });
}
