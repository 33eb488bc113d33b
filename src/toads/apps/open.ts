/** These windows are seldom open, so their code loads on demand. */

export async function openCalendar(): Promise<void> {
  const { DeadlineCalendar } = await import("./deadline-calendar");
  await DeadlineCalendar.open();
}

export async function openDowntime(): Promise<void> {
  const { DowntimePlanner } = await import("./downtime-planner");
  await DowntimePlanner.open();
}
