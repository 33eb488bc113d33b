/** Runs something that only adds to the map. Whatever goes wrong with it, the action that led to it stands. */
export async function decorate(job: () => unknown): Promise<void> {
  try {
    await job();
  } catch (error) {
    console.warn(error);
  }
}
