import { asData, asSources, deepClone, type Data } from "../../shared/data";
import { MODES } from "../core/constants";
import { h } from "../core/dom";
import { CONFIG, game } from "../core/state";
import { refuse, strictInstances } from "../core/strict";
import { getProperty } from "../core/utils";
import { watcher } from "../core/watcher";
import { termFrom } from "./compound-terms";
import { askForFaces, supply } from "./faces";
import { parse } from "./formula.peggy";
import { sumOf, type Die, type Evaluation, type RollTerm } from "./terms";

function isFixed({ maximize, minimize }: Evaluation): boolean {
  return maximize === true || minimize === true;
}

export class Roll {
  declare ["constructor"]: typeof Roll;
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

  static getFormula(terms: RollTerm[]): string {
    return terms.map(({ formula }) => formula).join("");
  }

  static fromTerms(terms: RollTerm[], options?: Data): Roll {
    const roll = Object.assign(new this(this.getFormula(terms), {}, options), { terms });
    return terms.every(({ _evaluated }) => _evaluated)
      ? Object.assign(roll, { _evaluated: true, _total: sumOf(terms) })
      : roll;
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
    return Roll.getFormula(this.terms);
  }
  get dice(): Die[] {
    return this.terms.flatMap(({ dice }) => dice);
  }
  get result(): string {
    return this.terms.map(({ total }) => total).join("");
  }
  get total(): number {
    return this._total ?? 0;
  }
  get isDeterministic(): boolean {
    return this.dice.length === 0;
  }

  clone(): Roll {
    return new this.constructor(this._formula, this.data, deepClone(this.options));
  }

  reroll(options?: Evaluation): Promise<Roll> {
    return this.clone().evaluate(options);
  }

  roll(options?: Evaluation): Promise<this> {
    return this.evaluate(options);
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

  async toMessage(data: Data = {}, { create = true, ...options }: Data = {}): Promise<unknown> {
    const mode = options[MODES.setting] ?? game.settings.get("core", MODES.setting);
    if (!this._evaluated) await this.evaluate({ allowInteractive: !String(mode).startsWith("blind") });
    const message = { content: String(this.total), ...data, rolls: [this] };
    const { documentClass } = CONFIG.ChatMessage;
    return create
      ? documentClass.create(message, { ...options, [MODES.setting]: mode })
      : new documentClass(message).toObject();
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
