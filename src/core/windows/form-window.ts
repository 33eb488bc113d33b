import { reasonAgainst, warn } from "../foundry/refusal";
import type { Phrase } from "../foundry/text";
import { readNumber } from "../rules/numbers";
import { fieldOf, labelOf } from "./dom";
import type { Context, RenderOptions } from "./shapes";
import { BaseWindow } from "./window";

/** Blank for what is no number, as the browser's own field gives it. */
function plainNumber(typed: string): string {
  const number = readNumber(typed);
  return Number.isNaN(number) ? "" : String(number);
}

/** A window whose fields are kept in it, not in a document, so that they outlast each redraw. */
export abstract class FormWindow extends BaseWindow {
  readonly #typed = new Map<string, string>();
  readonly #underWay = new Set<string>();

  /** What is in the fields named `<group>.<name>`. Blanks are left out, so that defaults hold. */
  protected typedIn(group: string): Partial<Record<string, string>> {
    const filled = [...this.#typed].filter(([name, value]) => name.startsWith(`${group}.`) && value.trim());
    return Object.fromEntries(filled.map(([name, value]) => [name.slice(group.length + 1), value]));
  }

  protected edited({ name, value }: Pick<HTMLInputElement, "name" | "type" | "value" | "checked">): void {
    this.#typed.set(name, value);
  }

  /** Why a job would not go through, or null if it does. A wrong value is called by its field's label. */
  protected reasonAgainst(job: () => unknown): Promise<Phrase | null> {
    return reasonAgainst(job, (argument) => {
      const fields = this.rendered ? [...this.element.querySelectorAll("input")] : [];
      const field = fields.find(({ name }) => name.split(".").at(-1) === argument);
      return field && labelOf(field);
    });
  }

  /** Runs a job unless one of its name is under way, so that a double click makes nothing twice. */
  protected async attempt(job: () => unknown, name = ""): Promise<void> {
    if (this.#underWay.has(name)) return;
    this.#underWay.add(name);
    const reason = await this.reasonAgainst(job).finally(() => this.#underWay.delete(name));
    if (reason) warn(reason);
  }

  protected override async _onFirstRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("input", (event) => {
      const { name, type, value, checked, dataset } = fieldOf(event);
      this.edited({ name, type, checked, value: dataset.number ? plainNumber(value) : value });
    });
  }
}
