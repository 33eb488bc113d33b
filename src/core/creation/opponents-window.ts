import { objectionTo } from "../referee/complaints";
import { FormWindow } from "../referee/form-window";
import { offeredKits, type Kit } from "../referee/kits";
import { refuse } from "../refusal";
import { MOST_CREATURES } from "../rules/stat-line";
import type { NoteLine } from "../rules/stat-notes";
import type { Question } from "../sheets/ask";
import type { Context, Parts, WindowOptions } from "../sheets/shapes";
import { renderTemplate } from "../sheets/templates";
import { template } from "../system";
import { say, t } from "../text";
import type { OpponentMaker } from "./makers";
import { countOf, faultPhrase, pastedOpponents, quickOpponents, readPasted } from "./opponents";
import { trialOf } from "./sources";

let opened: OpponentsWindow | undefined;

async function lineView(line: NoteLine<OpponentMaker>): Promise<Context> {
  const { number, kind } = line;
  const text = line.text.slice(0, 80);
  if (line.kind === "heading") return { number, kind, text, note: t("DT.Opponents.Heading") };
  if (line.kind === "fault") return { number, kind, text, note: say(faultPhrase(line.fault)) };
  const { name, count } = line.stats;
  const trial = trialOf(await line.reader.opponentFrom(line.stats));
  const called = count > 1 ? t("DT.Opponents.Several", { name, count }) : name;
  return { number, kind, text: called, img: trial.img, note: line.reader.describe(trial) };
}

class OpponentsWindow extends FormWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: "dt-opponents",
    window: { title: "DT.Opponents.Title", icon: "fa-solid fa-skull" },
    position: { width: 680, height: "auto" },
    actions: {
      quick(this: OpponentsWindow, _event: PointerEvent, { dataset: { game = "" } }: HTMLElement): Promise<void> {
        return this.submit(() => quickOpponents(game, this.typedIn(game)));
      },
      paste(this: OpponentsWindow): Promise<void> {
        return this.submit(async () => (await pastedOpponents(this.#notes)).length && this.close());
      },
    },
  };
  static override PARTS: Parts = { opponents: { template: template("core/opponents") } };

  #notes = "";
  readonly #preview = foundry.utils.debounce(() => void this.render(), 100);

  protected override edited(field: HTMLInputElement): void {
    super.edited(field);
    if (field.name !== "notes") return;
    this.#notes = field.value;
    this.#preview();
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    opened = undefined;
  }

  protected override async view(): Promise<Context> {
    let lines: NoteLine<OpponentMaker>[] = [];
    const objection = await objectionTo(async () => (lines = await readPasted(this.#notes)));
    const fault = lines.find((line) => line.kind === "fault");
    const count = countOf(lines);
    return {
      games: await Promise.all(offeredKits().map((kit) => this.#gameView(kit))),
      example: offeredKits()
        .map(({ id }) => t(`DT.Create.${id}.Example`))
        .join("\n"),
      lines: await Promise.all(lines.map(lineView)),
      objection: objection
        ? say(objection)
        : fault && t("DT.Opponents.Fault", { number: fault.number, cause: faultPhrase(fault.fault) }),
      count,
      ready: count > 0 && !fault,
    };
  }

  async #gameView(kit: Kit): Promise<Context> {
    const typed = this.typedIn(kit.id);
    const questions: Question[] = [
      { name: "name", label: t("DT.Sheet.Name"), hint: t("DT.Opponents.Rolled") },
      { name: "count", label: t("DT.Opponents.Count"), type: "number", value: 1, min: 1, max: MOST_CREATURES },
      ...(await (await kit.opponents()).questions()),
    ];
    const fields = questions.map((question) => ({
      ...question,
      name: `${kit.id}.${question.name}`,
      choices: question.choices?.map((choice) => ({
        ...choice,
        selected: choice.value === (typed[question.name] ?? question.value),
      })),
    }));
    return {
      id: kit.id,
      title: t(`DT.Create.${kit.id}.Opponents`),
      button: t(`DT.Create.${kit.id}.Make`),
      questions: await renderTemplate("core/questions", { questions: fields }),
    };
  }
}

export async function openOpponents(): Promise<void> {
  if (!game.user.isGM) refuse("DT.Refusal.GmOnly");
  await (opened ??= new OpponentsWindow()).render({ force: true });
}
