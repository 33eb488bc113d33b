import { refuse } from "../../foundry/refusal";
import { say } from "../../foundry/text";
import { FormWindow } from "../../windows/form-window";
import type { Context, WindowOptions } from "../../windows/shapes";
import { makeCharacter } from "./characters";
import { grantOn, isReplaceable } from "./grant";
import type { CharacterMaker } from "./makers";
import { trialOf } from "./sources";

/** One page of choices. Each field is named by its path in them, and checkboxes of one name make a list. */
export abstract class Builder<Choices extends object> extends FormWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    // As a form, it keeps its radio groups apart from another builder's.
    tag: "form",
    form: { handler: () => undefined, closeOnSubmit: false },
    classes: ["dt-builder"],
    actions: {
      async shuffle(this: Builder<object>): Promise<void> {
        await this.choose(await this.maker.randomChoices());
      },
      create(this: Builder<object>): Promise<void> {
        return this.attempt(async () => {
          const choices = await this.maker.legalChoices(this.choices);
          if (this.replaces && !this.#asked && !isReplaceable(grantOn(this.replaces).departed))
            refuse("DT.Party.NoVacancy");
          this.#asked = true;
          if (await makeCharacter(this.gameId, choices, this.replaces, this.#ticket)) await this.close();
        });
      },
    },
  };

  /** If the GM's browser was slow to answer, a second try finds the character from the first. */
  readonly #ticket = foundry.utils.randomID();
  #asked = false;
  readonly #level: number | null;

  constructor(
    readonly gameId: string,
    readonly maker: CharacterMaker<Choices>,
    readonly choices: Choices,
    readonly replaces: string,
  ) {
    super();
    this.#level = replaces ? grantOn(replaces).level : null;
  }

  /** `trial` is the character as it stands, legal or not. */
  protected abstract page(trial: Actor.Implementation): Context | Promise<Context>;

  protected async choose(changed: Partial<Choices>): Promise<void> {
    Object.assign(this.choices, changed);
    // A redraw spares what has been typed, and this is meant to replace it.
    for (const field of this.element.querySelectorAll("input")) field.value = field.defaultValue;
    await this.render();
  }

  protected override edited({ name, type, value, checked }: HTMLInputElement): void {
    if (!name) return;
    const { getProperty, setProperty } = foundry.utils;
    const now = getProperty(this.choices, name);
    if (type === "checkbox" && Array.isArray(now)) {
      const others = now.map(String).filter((each) => each !== value);
      setProperty(this.choices, name, checked ? [...others, value] : others);
    } else {
      setProperty(this.choices, name, typeof now === "number" ? Number(value) : value);
    }
    void this.render();
  }

  protected override async view(): Promise<Context> {
    const { maker, choices } = this;
    const objection = await this.reasonAgainst(() => maker.legalChoices(choices));
    const trial = trialOf({
      ...(await maker.characterFrom(choices, game.user, { level: this.#level, trial: true })),
      name: this.title,
    });
    return { choices, objection: objection && say(objection), ...(await this.page(trial)) };
  }
}
