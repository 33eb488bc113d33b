export const CUT_OFF = "The line is cut.";

const complaints: string[] = [];

export function complain(text: string): void {
  if (!text.includes(CUT_OFF)) complaints.push(text);
}

/** Gives the errors so far, which then no longer fail the test. */
export function takeComplaints(): string[] {
  return complaints.splice(0);
}

process.on("unhandledRejection", (error: any) => complain(String(error?.stack ?? error)));
