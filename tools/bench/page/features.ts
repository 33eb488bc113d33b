import type { Data } from "./host";

/** Something that the system does, and each road by which a user can ask for it. */
export interface Feature {
  /** Puts the world in the state that it needs. */
  prepare?: () => unknown;
  faces?: number[];
  /** The arguments of the action that the feature is named after, in `api.actions`. */
  request?: () => Data;
  /** In place of a request: another member of the API, and its arguments. */
  call?: () => [member: string, ...given: unknown[]];
  /** In place of either: what a user does to a document, that the system answers. */
  deed?: () => unknown;
  /** The slug of one of our macros. */
  macro?: string;
  /** What a macro on the hotbar calls. */
  hotbar?: () => [member: string, ...given: string[]];
  button?: () => Promise<HTMLElement>;
  /** A player has that button too, or this one. */
  played?: true | (() => Promise<HTMLElement>);
  /** Whom a button or a macro is aimed at. */
  target?: () => object;
  /** The hook that tells when it is done, if that is not the one that it is named after. */
  hook?: string;
}

/** By the name of the action or call, and after a comma anything that tells two apart. */
export type Features = Record<string, Feature>;
