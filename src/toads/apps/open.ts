import { politely, requireGm } from "../../core/refusal";

/** These windows are seldom open, so their code loads on demand. */

export async function openCalendar(): Promise<void> {
  await (await import("./deadline-calendar")).DeadlineCalendar.show();
}

export async function openDowntime(): Promise<void> {
  await politely(async () => {
    requireGm();
    await (await import("./downtime-planner")).DowntimePlanner.show();
  });
}
