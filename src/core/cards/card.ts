import { ledgerAt } from "../changes/ledger";
import { receiptFor, type ReceiptState } from "../changes/receipts";
import { isA } from "../checks";
import { actorAt, itemAt, owns } from "../documents/access";
import { games } from "../games";
import type { Mode } from "../host/generation";
import { refuse } from "../refusal";
import type { Phrase } from "../text";
import { actions, type Action, type Played } from "./action";
import { checkCall } from "./call";
import type { StoredOutcome, StoredRow } from "./outcome";
import { diceByName } from "./resolve";

const { fields } = foundry.data;

/** A card stores data, not HTML. Its author can edit all of it, so the writer takes none of it on trust. */
export class CardData extends foundry.abstract.TypeDataModel<
  foundry.data.fields.DataSchema,
  ChatMessage.Implementation
> {
  declare game: string;
  declare action: string;
  declare actor: string;
  declare item: string;
  declare targets: string[];
  declare input: Record<string, unknown>;
  declare choices: Record<string, string>;
  /** The one-time offer that this card takes up. */
  declare answers: string;
  declare outcome: StoredOutcome;
  /** Why its cost could not be paid. */
  declare voided: Phrase | null;

  static override defineSchema(): foundry.data.fields.DataSchema {
    const word = (): foundry.data.fields.DataField.Any =>
      new fields.StringField({ required: true, blank: true, initial: "" });
    return {
      game: word(),
      action: word(),
      actor: word(),
      item: word(),
      targets: new fields.ArrayField(word()),
      input: new fields.ObjectField(),
      choices: new fields.ObjectField(),
      answers: word(),
      outcome: new fields.ObjectField(),
      voided: new fields.ObjectField({ required: true, nullable: true, initial: null }),
    };
  }
}

export type Card = ChatMessage.Stored<"card">;

declare module "fvtt-types/configuration" {
  interface DataModelConfig {
    ChatMessage: { card: typeof CardData };
  }
}

/** What can still be decided after the dice. */
export type Amendment = Partial<Pick<CardData, "targets" | "choices">>;

export function isCard(message: unknown): message is Card {
  return message instanceof ChatMessage && isA(message, CardData);
}

export function cardAt(id: string): Card {
  const message = game.messages.get(id);
  return isCard(message) ? message : refuse("DT.Refusal.CardGone");
}

/** Call before drawing a card or working on it. */
export async function loadActionOf(card: Card): Promise<Card> {
  await games.find(({ id }) => id === card.system.game)?.loadActions();
  return card;
}

export function actionOf(card: Card): Action {
  return actions.get(card.system.action) ?? refuse("DT.Refusal.Edited");
}

/** The card's call and dice, checked against its author's rights as if they had just clicked. */
export function playedOn(card: Card, amended: Amendment = {}): Played {
  const { actor, item, input } = card.system;
  const { targets = card.system.targets, choices = card.system.choices } = amended;
  const present = <Found>(found: Found | null): Found => found ?? refuse("DT.Refusal.Gone");
  const doer = actor ? present(actorAt(actor)) : null;
  const given = {
    actor: doer,
    item: item ? present(itemAt(item)) : null,
    targets: targets.map((uuid) => present(actorAt(uuid))),
    input,
  };

  // The server notes who last wrote a card, so that nobody gains by naming another user as its author.
  const editor = game.users.get(card._stats.lastModifiedBy ?? "");
  const author = card.author ?? refuse("DT.Refusal.Edited");
  const user = editor && !editor.isGM ? editor : author;
  if (!owns(author, doer)) refuse("DT.Refusal.Edited");
  return { ...checkCall(actionOf(card), given, user), id: card.id, dice: diceByName(card.rolls), choices };
}

/** `report` rows change nothing; `settled` ones are older than the receipts; `gone` ones lost a holder. */
export type RowState = ReceiptState | "report" | "settled" | "gone";

export interface LiveRow extends StoredRow {
  /** Names the row in receipts. */
  key: string;
  state: RowState;
  /** Applied to at least one holder. An interrupted row is also still waiting. */
  begun: boolean;
}

/** An answer is as private as the card that it answers. Undefined for a public one, where the user's mode holds. */
export function modeOf({ blind, whisper }: Card): Mode | undefined {
  if (blind) return "blind";
  if (!whisper.length) return undefined;
  return whisper.length === 1 && whisper[0] === game.userId ? "self" : "gm";
}

export function postedAt(card: Card): number {
  return card._stats.createdTime ?? card.timestamp;
}

/** A row with its state, which is read from receipts and never from the card. */
export function liveRow(card: Card, row: StoredRow): LiveRow {
  const key = `${card.id}-${row.id}`;
  const states = row.holders.map((holder): RowState => {
    const receipts = ledgerAt(holder)?.receipts;
    if (!receipts) return "gone";
    return receiptFor(receipts, key)?.state ?? (postedAt(card) <= receipts.settledAt ? "settled" : "waiting");
  });
  const order: RowState[] = ["settled", "cancelled", "gone", "undone", "waiting", "applied"];
  const state = order.find((each) => states.includes(each)) ?? (row.options.length ? "waiting" : "report");
  return { ...row, key, state, begun: states.includes("applied") };
}

export function rowsOf(card: Card): LiveRow[] {
  const { rows } = card.system.outcome;
  return Array.isArray(rows) ? rows.map((row) => liveRow(card, row)) : refuse("DT.Refusal.Edited");
}
