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
  /** What it counts as, if not its face. */
  count?: number;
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
const MODIFIER = /^(kh?|kl|dh|dl?|xo?|rr?|min|max)([<>]?=?)(\d*)$/;

function meets(face: number, comparison: string, target: number): boolean {
  if (face === target) return comparison === "" || comparison.endsWith("=");
  return comparison.startsWith(face < target ? "<" : ">");
}

function keepOrDrop(results: DieResult[], code: string, count: number): void {
  const sorted = results.toSorted((a, b) => a.result - b.result);
  if (code === "k" || code.endsWith("h")) sorted.reverse();
  const dropped = code.startsWith("k") ? sorted.slice(count) : sorted.slice(0, count);
  for (const result of dropped) Object.assign(result, { active: false, discarded: true });
}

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
    return this.results.filter(({ active }) => active).map(({ result, count }) => count ?? result);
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
    // Foundry skips modifiers for a least or greatest roll, so the most that `2d6kh` gives is 12.
    if (!options.maximize && !options.minimize) for (const modifier of this.modifiers) this.#modify(modifier);
    super._resolve(options);
  }

  #modify(modifier: string): void {
    const [, code = "", comparison = "", digits = ""] =
      MODIFIER.exec(modifier.toLowerCase()) ?? refuse(`The die modifier ${modifier} is not in the preview host.`);
    const target = digits ? Number(digits) : code.startsWith("x") ? this.faces : 1;
    const active = this.results.filter((each) => each.active);
    if (code === "min" || code === "max") {
      for (const each of active) each.count = Math[code === "min" ? "max" : "min"](each.count ?? each.result, target);
    } else if (/^[kd]/.test(code)) keepOrDrop(active, code, target);
    else this.#rollAgain(active, code, (face) => meets(face, comparison, target));
  }

  /** `x` and `rr` go on while the new faces match too; `xo` and `r` stop after one. */
  #rollAgain(waiting: DieResult[], code: string, matches: (face: number) => boolean): void {
    for (const each of waiting) {
      if (!matches(each.result)) continue;
      if (this.results.length > MOST_DICE) throw new Error(`${this.expression} would never stop rolling.`);
      Object.assign(each, code.startsWith("x") ? { exploded: true } : { rerolled: true, active: false });
      const next = { result: nextFace(this.faces), active: true };
      this.results.push(next);
      if (code === "x" || code === "rr") waiting.push(next);
    }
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
