import { asData, asList, asSources, type Data } from "../../shared/data";
import { MODES } from "../core/constants";
import { h } from "../core/dom";
import { callIfDefined } from "../core/reflection";
import { CONFIG, game } from "../core/state";
import { refuse, strictInstances } from "../core/strict";
import { getProperty } from "../core/utils";
import { watcher } from "../core/watcher";
import { askForFaces, supply } from "./faces";
import { parse } from "./formula.peggy";
import { Die, NumericTerm, OperatorTerm, RollTerm, sumOf, type Evaluation } from "./terms";

/** Brackets, or a function such as `floor`, around rolls of their own. */
class EnclosingTerm extends RollTerm {
  fn: string;
  rolls: Roll[];

  constructor(data: Data) {
    super(data);
    this.fn = typeof data.fn === "string" ? data.fn : "";
    const formulas = asList(data.terms ?? [data.term]).map(String);
    this.rolls = data.rolls
      ? asSources(data.rolls).map((each) => Roll.fromData(each))
      : formulas.map((formula) => Roll.create(formula));
  }

  get expression(): string {
    return `${this.fn}(${this.rolls.map(({ formula }) => formula).join(", ")})`;
  }
  override get dice(): Die[] {
    return this.rolls.flatMap(({ dice }) => dice);
  }

  get total(): number | undefined {
    const totals = this.rolls.map(({ total }) => total);
    return this.fn ? Number(callIfDefined(Math, this.fn, ...totals)) : totals[0];
  }

  override _resolve(options: Evaluation): void {
    for (const roll of this.rolls) roll._resolve(options);
    super._resolve(options);
  }
}

class ParentheticalTerm extends EnclosingTerm {}
class FunctionTerm extends EnclosingTerm {}
const TERMS: Record<string, new (data: Data) => RollTerm> = {
  Die,
  FunctionTerm,
  NumericTerm,
  OperatorTerm,
  ParentheticalTerm,
};

function termFrom(data: Data): RollTerm {
  const Term = TERMS[String(data.class)] ?? refuse(`The term ${String(data.class)} is not in the preview host.`);
  return new Term(
    typeof data.number === "string" ? { ...data, number: Roll.create(data.number).evaluateSync().total } : data,
  );
}

function isFixed({ maximize, minimize }: Evaluation): boolean {
  return maximize === true || minimize === true;
}

export class Roll {
  data: object;
  options: Data;
  terms: RollTerm[];
  _formula: string;
  _total: number | undefined;
  _evaluated = false;

  constructor(formula = "", data: object = {}, options: Data = {}) {
    if (typeof formula !== "string") refuse("A roll's formula must be a string.");
    this.data = data;
    this.options = options;
    this.terms = new.target.parse(formula, data);
    this._formula = this.formula;
    watcher?.watch(this);
  }

  static create(formula: string, data?: object, options?: Data): Roll {
    return new (CONFIG.Dice.rolls[0] ?? Roll)(formula, data, options);
  }

  static parse(formula: string, data: object = {}): RollTerm[] {
    return formula.trim() ? parse(this.replaceFormulaData(formula, data, { missing: "0" })).map(termFrom) : [];
  }

  static replaceFormulaData(formula: string, data: object, { missing }: { missing?: string } = {}): string {
    return formula.replace(/@([\w.-]+)/g, (match, path: string) => {
      const value = getProperty(data, path);
      return typeof value === "number" || typeof value === "string" ? String(value).trim() : (missing ?? match);
    });
  }

  static validate(formula: string): boolean {
    try {
      return Number.isFinite(new Roll(formula.replace(/@[\w.-]+/g, "1")).evaluateSync({ maximize: true }).total);
    } catch {
      return false;
    }
  }

  /** The constructor runs again, with the options but without the data. */
  static fromData(data: Data): Roll {
    if (data.class !== this.name) {
      const Class = CONFIG.Dice.rolls.find(({ name }) => name === data.class);
      return (Class ?? refuse(`Unable to recreate ${String(data.class)}: it is not in CONFIG.Dice.rolls.`)).fromData(
        data,
      );
    }
    const roll = new this(String(data.formula), {}, asData(data.options));
    return Object.assign(roll, {
      terms: asSources(data.terms).map(termFrom),
      _total: data.total,
      _evaluated: data.evaluated,
    });
  }

  static fromJSON(json: string): Roll {
    return this.fromData(asData(JSON.parse(json)));
  }

  get formula(): string {
    return this.terms.map(({ formula }) => formula).join("");
  }
  get dice(): Die[] {
    return this.terms.flatMap(({ dice }) => dice);
  }
  get total(): number {
    return this._total ?? 0;
  }
  get isDeterministic(): boolean {
    return this.dice.length === 0;
  }

  async evaluate(options: Evaluation = {}): Promise<this> {
    this.#begin();
    const isAsked = supply.byHand && options.allowInteractive !== false && !isFixed(options) && this.dice.length > 0;
    return this._resolve({ ...options, entered: isAsked ? await askForFaces(this.dice) : [] });
  }

  evaluateSync(options: Evaluation = {}): this {
    if (!this.isDeterministic && !isFixed(options)) throw new Error("This roll cannot be evaluated synchronously.");
    this.#begin();
    return this._resolve(options);
  }

  _resolve(options: Evaluation): this {
    for (const term of this.terms) if (!term._evaluated) term._resolve(options);
    return Object.assign(this, { _evaluated: true, _total: sumOf(this.terms) });
  }

  async render({ isPrivate = false } = {}): Promise<string> {
    if (!this._evaluated) await this.evaluate({ allowInteractive: !isPrivate });
    const formula = h("div", { class: "dice-formula" }, isPrivate ? "???" : this.formula);
    return h(
      "div",
      { class: "dice-roll" },
      formula,
      h("div", { class: "dice-total" }, isPrivate ? "?" : String(this.total)),
    ).outerHTML;
  }

  async toMessage(data: Data = {}, options: Data = {}): Promise<unknown> {
    const mode = options[MODES.setting] ?? game.settings.get("core", MODES.setting);
    if (!this._evaluated) await this.evaluate({ allowInteractive: !String(mode).startsWith("blind") });
    const message = { content: String(this.total), ...data, rolls: [this] };
    return CONFIG.ChatMessage.documentClass.create(message, { ...options, [MODES.setting]: mode });
  }

  toJSON(): Data {
    const terms = this.terms.map((term) => term.toJSON());
    return {
      class: this.constructor.name,
      options: this.options,
      dice: [],
      formula: this._formula,
      terms,
      total: this._total,
      evaluated: this._evaluated,
    };
  }

  #begin(): void {
    if (this._evaluated) refuse(`This ${this.constructor.name} has already been evaluated.`);
    this._evaluated = true;
  }
}

strictInstances(Roll);
