import type { Options } from "../core/foundry/games";
import { t } from "../core/foundry/text";
import type { Card } from "../core/road/cards/card";
import { postMessage } from "../core/road/cards/post";

export type Action = (request: Options) => Promise<Card | null>;

export function ensure(holds: unknown, fault: string): asserts holds {
  if (!holds) throw new Error(fault);
}

/** The documents that a self-check makes. Their ids are chosen first, so a step that fails half way leaves nothing. */
export class Scratch {
  readonly #ids: string[] = [];

  async actor(type: string): Promise<Actor.Implementation> {
    const data = { _id: this.#newId(), type, name: t("DT.SelfCheck.Title") };
    const actor = await Actor.create(data, { keepId: true });
    ensure(actor, "no actor was created");
    return actor;
  }

  async item(owner: Actor.Implementation, type: string): Promise<Item.Implementation> {
    const [item] = await owner.createEmbeddedDocuments("Item", [{ type, name: t("DT.SelfCheck.Title") }]);
    ensure(item, "no item was created");
    return item;
  }

  async card(action: Action, request: Options): Promise<Card> {
    const card = await action({ targets: [], ...request, mode: "self", cardId: this.#newId() });
    ensure(card, "no card was posted");
    return card;
  }

  async message(data: object): Promise<ChatMessage.Implementation> {
    const _id = this.#newId();
    const message = await postMessage("self", { ...data, _id, content: t("DT.SelfCheck.Title") });
    ensure(message?.id === _id, "the message did not keep its id");
    return message;
  }

  async fight(names: string[]): Promise<Combat.Implementation> {
    const combatants = names.map((name, index) => ({ name, initiative: -index }));
    const combat = await Combat.create({ _id: this.#newId(), combatants }, { keepId: true });
    ensure(combat, "no combat was created");
    return combat;
  }

  async remove(): Promise<void> {
    await ChatMessage.deleteDocuments(this.#ids.filter((id) => game.messages.has(id)));
    await Combat.deleteDocuments(this.#ids.filter((id) => game.combats.has(id)));
    await Actor.deleteDocuments(this.#ids.filter((id) => game.actors.has(id)));
    const left = [game.messages, game.combats, game.actors].some((all) => this.#ids.some((id) => all.has(id)));
    ensure(!left, "something was left behind");
  }

  #newId(): string {
    const id = foundry.utils.randomID();
    this.#ids.push(id);
    return id;
  }
}
