import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { quotedNames } from "../../quoted-names";

/** In minified code, a word before a space or `="` is prose or markup, unless an operator follows. */
const POSSIBLE_MEMBER = /\b\w+\b(?!="| (?!in\b|instanceof\b|of\b)\w)/g;

/** A script for each tab, which logs an error when the system touches a member of the host that a page leaves out. */
export function memberCheck(systemFolder: string, page: string): string {
  const code = readdirSync(systemFolder, { recursive: true })
    .filter((file) => /\.m?js$/.test(file))
    .map((file) => readFileSync(join(systemFolder, file), "utf8"))
    .join("\n");
  const classes = Array.from(code.matchAll(/\bclass[ {]/g), ({ index }) => code.slice(index, index + 100));
  const facts = { page, classes, words: [...new Set(code.match(POSSIBLE_MEMBER))], entries: quotedNames(page) };
  return `(${installWatcher})(${JSON.stringify(facts)})`;
}

/**
 * Runs in the tab. A member that is not listed gets an accessor, which looks in the stack for its caller. That is slow,
 * so members whose names appear nowhere in the system's scripts are left alone.
 */
function installWatcher({ page, classes, words, entries }) {
  // These functions of the host's touch a member on behalf of their caller.
  const RELAYS = ["guardedGet", "guardedSet", "getProperty", "on", "once", "call", "callAll"];
  const NO_ANCESTRY = { names: [], members: [] };
  const spoken = new Set(words);
  const suspects = new Map();
  const namespaces = new Map([[undefined, []]]);
  const ancestries = new WeakMap();
  const accessors = new WeakSet();

  /** One entry of the page must name both the member and one of its owners. Hooks and globals have none. */
  function isListed(member, owners) {
    const isOwner = (name) => owners.some((owner) => owner.toLowerCase() === name.toLowerCase());
    return entries.some((names) => names.includes(member) && (owners.length === 0 || names.some(isOwner)));
  }

  function isSuspect(member, owners) {
    const known = suspects.get(owners) ?? suspects.set(owners, new Map()).get(owners);
    return known.get(member) ?? known.set(member, !isListed(member, owners)).get(member);
  }

  function report(member, owners, where) {
    suspects.get(owners).set(member, false);
    console.error(`${page} does not list ${member}${owners.length ? ` of ${owners.join(" or ")}` : ""}, used ${where}`);
  }

  function isRelay(frame) {
    const file = frame.getFileName();
    // A built-in function has no line. A test's code has one, but no file.
    return file
      ? file.endsWith("/host.js") && RELAYS.includes(frame.getFunctionName())
      : frame.getLineNumber() === null;
  }

  /** Each frame costs, so it takes one at a time. */
  function callerOf(callee, depth = 1) {
    const trace = {};
    Error.stackTraceLimit = depth;
    Error.captureStackTrace(trace, callee);
    const frame = trace.stack[depth - 1];
    return frame && isRelay(frame) ? callerOf(callee, depth + 1) : frame;
  }

  function check(member, owners, callee) {
    if (!isSuspect(member, owners)) return;
    const { prepareStackTrace, stackTraceLimit } = Error;
    Error.prepareStackTrace = (_, frames) => frames;
    const caller = callerOf(callee);
    Error.prepareStackTrace = prepareStackTrace;
    Error.stackTraceLimit = stackTraceLimit;
    if (caller?.getFileName()?.includes("/systems/")) report(member, owners, `at ${caller}`);
  }

  function trap(holder, member) {
    if (!spoken.has(member) || !isSuspect(member, ownersOf(holder))) return;
    const found = Object.getOwnPropertyDescriptor(holder, member);
    if (accessors.has(found.get)) return;
    function get() {
      check(member, ownersOf(this ?? holder), get);
      return found.get ? found.get.call(this) : found.value;
    }
    function set(value) {
      check(member, ownersOf(this), set);
      if (found.set) found.set.call(this, value);
      else if (this === holder) found.value = value;
      else Object.defineProperty(this, member, { value, writable: true, enumerable: true, configurable: true });
    }
    accessors.add(get);
    Object.defineProperty(holder, member, { get, set: found.writable || found.set ? set : undefined });
  }

  /** The names of the host's classes that an object or a class descends from, nearest first. */
  function ownersOf(subject) {
    return ancestryOf(typeof subject === "function" ? subject : subject.constructor).names;
  }

  /** At first sight of a class, the host's has its members trapped, and the system's has its overrides checked. */
  function ancestryOf(Class) {
    if (ancestries.has(Class)) return ancestries.get(Class);
    if (!String(Class).startsWith("class")) return NO_ANCESTRY;
    const above = ancestryOf(Object.getPrototypeOf(Class));
    const own = [Class, Class.prototype].flatMap((holder) =>
      Object.getOwnPropertyNames(holder)
        .filter((member) => !(member in (holder === Class ? class {} : {})))
        .map((member) => [holder, member]),
    );
    const members = own.map(([, member]) => member);
    if (classes.some((ours) => ours.startsWith(String(Class).slice(0, 100)))) {
      ancestries.set(Class, above);
      for (const member of members.filter((each) => above.members.includes(each) && isSuspect(each, above.names)))
        report(member, above.names, `by an override in ${Class.name}`);
    } else {
      ancestries.set(Class, { names: [Class.name, ...above.names], members: [...members, ...above.members] });
      for (const [holder, member] of own) trap(holder, member);
    }
    return ancestries.get(Class);
  }

  function notice(member, owner) {
    // A hook with a dot in its name is a package's own.
    if (member.includes(".") || (owner && !spoken.has(member))) return;
    if (!namespaces.has(owner)) namespaces.set(owner, [owner.slice(owner.lastIndexOf(".") + 1)]);
    check(member, namespaces.get(owner), notice);
  }

  globalThis.previewWatcher = {
    watch(subject, members) {
      if (typeof subject === "function") ancestryOf(subject);
      else for (const member of members ?? Object.getOwnPropertyNames(subject)) trap(subject, member);
    },
    notice,
  };
}
