import { text } from "../../foundry/checks";
import type { Data } from "../../foundry/data";
import { noteSettingChanged } from "../../foundry/hooks";
import { refuse, requireGm, warnIfRefused } from "../../foundry/refusal";
import { SYSTEM_ID } from "../../foundry/system";
import { t } from "../../foundry/text";
import { CARD_LANE } from "../writer/lanes";
import { defineRequest } from "../writer/requests";
import { Draft } from "./draft";
import { upgradedReceipts } from "./format-1";
import { worldLedgers, type Ledger } from "./ledger";
import type { Receipts } from "./receipts";

type Stored = {
  data?: object;
  ledger?: Receipts;
  /** In format 1. */
  receipts?: unknown;
};

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "dogs-and-toads.record": Stored;
  }
}

/** A record is saved whole, so the writer makes each edit in turn, on what the last write left. */
export const requestEdit = defineRequest<{ uuid: string; path: string; to: unknown }, void>({
  name: "editRecord",
  lane: CARD_LANE,
  data: { uuid: text(), path: text(), to: (value) => value },
  async handle({ uuid, path, to }, sender) {
    requireGm(sender);
    const draft = new Draft(worldLedgers.get(uuid) ?? refuse("DT.Refusal.Gone"));
    draft.put(path, to);
    await draft.saveData();
  },
});

/** World data that belongs to no document, kept in one setting with its receipts so that cards can change it. */
export class WorldRecord<Value extends object> implements Ledger {
  readonly uuid: string;
  /** Every record has the same stored shape, which is declared once. */
  readonly #key: "record";
  readonly #initial: Value;

  constructor(key: string, initial: Value) {
    this.uuid = `Record.${key}`;
    this.#key = key as "record";
    this.#initial = initial;
  }

  get #stored(): Stored {
    return game.settings.get(SYSTEM_ID, this.#key);
  }

  get value(): Value {
    return { ...this.#initial, ...this.#stored.data };
  }

  get receipts(): Receipts {
    return this.#stored.ledger ?? upgradedReceipts(this.#stored.receipts, this);
  }

  get outdated(): boolean {
    return this.#stored.receipts !== undefined;
  }

  get name(): string {
    return t(`DT.Record.${this.#key}`);
  }

  isOwnedBy(user: User.Implementation): boolean {
    return user.isGM;
  }

  /** Call in `init`. */
  register(): void {
    worldLedgers.set(this.uuid, this);
    game.settings.register(SYSTEM_ID, this.#key, {
      scope: "world",
      config: false,
      type: Object,
      default: {},
      onChange: noteSettingChanged,
    });
  }

  /** A GM's edit by hand, with no card and no undo. With no value, it removes an entry of a map. */
  edit(path: string, to?: unknown): Promise<unknown> {
    return warnIfRefused(() => requestEdit({ uuid: this.uuid, path, to }));
  }

  read(): Data {
    const value: object = this.value;
    return structuredClone({ ...value });
  }

  save(_before: object, data: object, receipts: Receipts): Promise<unknown> {
    return game.settings.set(SYSTEM_ID, this.#key, { data, ledger: receipts });
  }
}
