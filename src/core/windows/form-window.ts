import { warnIfInvalid } from "../foundry/refusal";
import { fieldOf } from "./dom";
import type { Context, RenderOptions } from "./shapes";
import { BaseWindow } from "./window";

/** A window whose fields are kept in it, not in a document, so that they outlast each redraw. */
export abstract class FormWindow extends BaseWindow {
  readonly #typed = new Map<string, string>();
  readonly #underWay = new Set<string>();

  /** What is in the fields named `<group>.<name>`. Blanks are left out, so that defaults hold. */
  protected typedIn(group: string): Partial<Record<string, string>> {
    const filled = [...this.#typed].filter(([name, value]) => name.startsWith(`${group}.`) && value.trim());
    return Object.fromEntries(filled.map(([name, value]) => [name.slice(group.length + 1), value]));
  }

  protected edited({ name, value }: Pick<HTMLInputElement, "name" | "value">): void {
    this.#typed.set(name, value);
  }

  /** Runs a job unless one of its name is under way, so that a double click makes nothing twice. */
  protected async attempt(job: () => unknown, name = ""): Promise<void> {
    if (this.#underWay.has(name)) return;
    this.#underWay.add(name);
    await warnIfInvalid(job).finally(() => this.#underWay.delete(name));
  }

  protected override async _onFirstRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("input", (event) => this.edited(fieldOf(event)));
  }
}
