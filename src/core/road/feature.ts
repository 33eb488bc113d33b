import { actions, type Action } from "./cards/action";
import { handlers, type Handler } from "./writer/requests";

/** What a game or a feature brings. Importing it does nothing: `init` installs it. */
export interface Feature {
  /** Each one made by `defineAction`. A card whose action is not listed can be neither read nor applied. */
  actions?: { action: Action }[];
  /** Each one made by `defineRequest`. The writer answers no others. */
  requests?: { handler: Handler }[];
  /** Registers its settings and hooks. */
  init?(): void;
}

declare module "../foundry/games" {
  interface Game extends Feature {
    actions: NonNullable<Feature["actions"]>;
  }
}

export function install(feature: Feature): void {
  for (const { action } of feature.actions ?? []) actions.set(action.id, action);
  for (const { handler } of feature.requests ?? []) handlers.set(handler.name, handler);
  feature.init?.();
}
