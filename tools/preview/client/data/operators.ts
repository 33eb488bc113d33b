import { asData, isData, type Data } from "../../shared/data";
import { generation, onlyOn } from "../core/strict";
import { expandObject } from "../core/utils";

/** v14's ways to delete and replace a key. Inside the host and on the socket, both generations use v13's prefixes. */
export class ForcedDeletion {
  readonly operator = "delete";
}

export class ForcedReplacement {
  constructor(readonly value: unknown) {}

  static create(value: unknown): ForcedReplacement {
    return new ForcedReplacement(value);
  }
}

function prefixed(changes: Data): Data {
  const entries = Object.entries(changes).map(([key, value]): [string, unknown] => {
    if (/^[-=]=/.test(key)) onlyOn(13, `The key prefix in "${key}"`);
    if (value instanceof ForcedDeletion) return [`-=${key}`, null];
    if (value instanceof ForcedReplacement) return [`==${key}`, value.value];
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
    if (generation === 14 && key.startsWith("==")) return [key.slice(2), new ForcedReplacement(value)];
    return [key, isData(value) ? fromPatch(asData(value)) : value];
  });
  return Object.fromEntries(entries);
}
