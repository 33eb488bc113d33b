import { asData, asList, deepClone, type Data } from "../../shared/data";
import { refuse } from "../core/strict";
import { watcher } from "../core/watcher";
import { nextFace } from "./faces";

export interface Evaluation {
  maximize?: boolean;
  minimize?: boolean;
  allowInteractive?: boolean;
  /** The host's own: faces entered by hand, in the order that the dice are rolled. */
  entered?: (number | null)[];
}

export interface DieResult {
  result: number;
  active: boolean;
  discarded?: boolean;
}

export abstract class RollTerm {
  options: Data;
  _evaluated: boolean;

  constructor({ options, evaluated }: Data = {}) {
    this.options = deepClone(asData(options));
    this._evaluated = evaluated === true;
  }

  abstract get expression(): string;
  abstract get total(): number | string | undefined;
  get dice(): Die[] {
    return [];
  }
  get flavor(): string {
    return typeof this.options.flavor === "string" ? this.options.flavor : "";
  }
  get formula(): string {
    return this.expression + (this.flavor && `[${this.flavor}]`);
  }

  _resolve(_options: Evaluation): void {
    this._evaluated = true;
  }

  toJSON(): Data {
    const { _evaluated: evaluated, ...own } = Object.fromEntries(Object.entries(this));
    return { class: this.constructor.name, evaluated, ...own };
  }
}

export class NumericTerm extends RollTerm {
  number: number;

  constructor(data: Data) {
    super(data);
    this.number = Number(data.number);
  }

  get expression(): string {
    return String(this.number);
  }
  get total(): number {
    return this.number;
  }
}

export class OperatorTerm extends RollTerm {
  operator: string;

  constructor(data: Data) {
    super({ ...data, evaluated: true });
    this.operator = String(data.operator);
  }

  get expression(): string {
    return ` ${this.operator} `;
  }
  get total(): string {
    return this.expression;
  }
}

const MOST_DICE = 999;

export class Die extends RollTerm {
  number: number;
  faces: number;
  modifiers: string[];
  results: DieResult[];

  constructor(data: Data = {}) {
    super(data);
    this.number = Number(data.number ?? 1);
    this.faces = Number(data.faces ?? 6);
    this.modifiers = asList(data.modifiers).map(String);
    this.results = asList(data.results)
      .map(asData)
      .map((each) => ({ ...each, result: Number(each.result), active: each.active === true }));
    if (this.results.length > 0) this._evaluated = true;
    watcher?.watch(this);
  }

  get expression(): string {
    return `${this.number}d${this.faces}${this.modifiers.join("")}`;
  }
  override get dice(): Die[] {
    return [this];
  }
  get values(): number[] {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }
  get total(): number | undefined {
    return this._evaluated ? this.values.reduce((sum, value) => sum + value, 0) : undefined;
  }

  override _resolve(options: Evaluation): void {
    if (this.number > MOST_DICE) throw new Error(`A term may roll at most ${MOST_DICE} dice.`);
    while (this.results.length < this.number) {
      const extreme = (options.minimize && 1) || (options.maximize && this.faces) || undefined;
      this.results.push({ result: extreme ?? options.entered?.shift() ?? nextFace(this.faces), active: true });
    }
    for (const modifier of this.modifiers) this.#keepOrDrop(modifier);
    super._resolve(options);
  }

  #keepOrDrop(modifier: string): void {
    const [, code, count] =
      /^(kh?|kl|dh|dl?)(\d*)$/i.exec(modifier) ?? refuse(`The die modifier ${modifier} is not in the preview host.`);
    const sorted = this.results.filter(({ active }) => active).sort((a, b) => a.result - b.result);
    if (code === "k" || code?.endsWith("h")) sorted.reverse();
    const edge = count ? Number(count) : 1;
    const dropped = code?.startsWith("k") ? sorted.slice(edge) : sorted.slice(0, edge);
    for (const result of dropped) Object.assign(result, { active: false, discarded: true });
  }
}

/** Multiplies and divides before it adds. */
export function sumOf(terms: RollTerm[]): number {
  const addends: number[] = [];
  let operator = "+";
  for (const term of terms) {
    const value = Number(term.total);
    if (term instanceof OperatorTerm) operator = term.operator;
    else if (operator === "*") addends.push((addends.pop() ?? 0) * value);
    else if (operator === "/") addends.push((addends.pop() ?? 0) / value);
    else addends.push(operator === "-" ? -value : value);
  }
  return addends.reduce((sum, addend) => sum + addend, 0);
}
