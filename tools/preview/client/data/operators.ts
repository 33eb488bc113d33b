import { isData, type Data } from "../../shared/data";
import { generation, onlyOn } from "../core/strict";
import { expandObject } from "../core/utils";

/** v14's way to delete a key. Inside the host and on the socket, both generations use v13's prefix. */
export class ForcedDeletion {
  readonly operator = "delete";
}

function prefixed(changes: Data): Data {
  const entries = Object.entries(changes).map(([key, value]): [string, unknown] => {
    if (/^[-=]=/.test(key)) onlyOn(13, `The key prefix in "${key}"`);
    if (value instanceof ForcedDeletion) return [`-=${key}`, null];
    return [key, isData(value) ? prefixed(value) : value];
  });
  return Object.fromEntries(entries);
}

/** Turns changes as a system writes them into a patch. */
export function toPatch(changes: Data): Data {
  return prefixed(expandObject(changes));
}

/** Turns a patch into changes as a system expects to read them. */
export function fromPatch(changes: Data): Data {
  const entries = Object.entries(changes).map(([key, value]): [string, unknown] => {
    if (generation === 14 && key.startsWith("-=")) return [key.slice(2), new ForcedDeletion()];
    return [key, isData(value) ? fromPatch(value) : value];
  });
  return Object.fromEntries(entries);
}
