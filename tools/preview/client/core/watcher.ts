/** How a test learns which of the host's members a system touches. Outside tests there is no watcher. */
interface Watcher {
  /** An object or a class that a system can reach, with the members that the host has given it so far. */
  watch(subject: object, members?: string[]): void;
  /** Someone is using a member of a namespace, or a hook, which has no owner. */
  notice(member: string, owner?: string): void;
}

declare global {
  var previewWatcher: Watcher | undefined;
}

export const watcher = globalThis.previewWatcher;
