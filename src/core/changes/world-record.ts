import { worldIsNewer } from "../format";
import { politely, refuse } from "../refusal";
import { SYSTEM_ID } from "../system";
import type { Holder } from "./changes";
import { worldLedgers, type Data } from "./ledger";
import { noReceipts, type Receipts } from "./receipts";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "dogs-and-toads.record": { data?: object; receipts?: Receipts };
  }
  namespace Hooks {
    interface HookConfig {
      "dogs-and-toads.recordChanged": (key: string) => void;
    }
  }
}

/** World data that belongs to no document, kept in one setting with its receipts so that cards can change it. */
export class WorldRecord<Value extends object> implements Holder {
  readonly uuid: string;
  /** Every record has the same stored shape, which is declared once. */
  readonly #key: "record";
  readonly #initial: Value;

  constructor(key: string, initial: Value) {
    this.uuid = `Record.${key}`;
    this.#key = key as "record";
    this.#initial = initial;
  }

  get value(): Value {
    return { ...this.#initial, ...game.settings.get(SYSTEM_ID, this.#key).data };
  }

  get receipts(): Receipts {
    return game.settings.get(SYSTEM_ID, this.#key).receipts ?? noReceipts();
  }

  get writable(): boolean {
    return game.user.isGM;
  }

  /** Call in `init`. */
  register(): void {
    worldLedgers.set(this.uuid, this);
    game.settings.register(SYSTEM_ID, this.#key, {
      scope: "world",
      config: false,
      type: Object,
      default: {},
      onChange: () => Hooks.callAll("dogs-and-toads.recordChanged", this.#key),
    });
  }

  /** An edit by hand, with no card and no undo. */
  edit(changed: Partial<Value>): Promise<unknown> {
    return politely(() => this.save(this.value, { ...this.value, ...changed }, this.receipts));
  }

  read(): Data {
    return structuredClone(this.value) as Data;
  }

  save(_before: object, data: object, receipts: Receipts): Promise<unknown> {
    if (worldIsNewer()) refuse("DT.Format.Locked");
    return game.settings.set(SYSTEM_ID, this.#key, { data, receipts });
  }
}
