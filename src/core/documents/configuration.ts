import type { SystemActor } from "./actor";
import type { SystemChatMessage } from "./chat-message";
import type { SystemItem } from "./item";

/** Documents are narrowed by their models with `isA`, so a type's name need only be a string. */
type AnyTypes = Record<string, object>;

declare module "fvtt-types/configuration" {
  interface DocumentClassConfig {
    Actor: typeof SystemActor;
    Item: typeof SystemItem;
    ChatMessage: typeof SystemChatMessage;
  }
  interface ConfiguredActor<SubType extends Actor.SubType> {
    document: SystemActor<SubType>;
  }
  interface ConfiguredItem<SubType extends Item.SubType> {
    document: SystemItem<SubType>;
  }
  interface ConfiguredChatMessage<SubType extends ChatMessage.SubType> {
    document: SystemChatMessage<SubType>;
  }
  interface SourceConfig {
    Actor: AnyTypes;
    Item: AnyTypes;
  }
  interface DataConfig {
    Actor: AnyTypes;
    Item: AnyTypes;
  }
  interface AssumeHookRan {
    ready: never;
  }
}
