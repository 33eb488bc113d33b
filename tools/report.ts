/** Runs a command, and shows a failure as its message rather than as a stack trace. */
export async function reportFailure(command: () => Promise<void> | void): Promise<void> {
  try {
    await command();
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    process.exitCode = 1;
  }
}
