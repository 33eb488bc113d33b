import { asList, asSources, type Data } from "../../shared/data";
import { callIfDefined } from "../core/reflection";
import { refuse } from "../core/strict";
import { Roll } from "./roll";
import { Die, NumericTerm, OperatorTerm, RollTerm, type Evaluation } from "./terms";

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

export const TERMS: Record<string, new (data: Data) => RollTerm> = {
  Die,
  FunctionTerm,
  NumericTerm,
  OperatorTerm,
  ParentheticalTerm,
};

export function termFrom(data: Data): RollTerm {
  const Term = TERMS[String(data.class)] ?? refuse(`The term ${String(data.class)} is not in the preview host.`);
  return new Term(
    typeof data.number === "string" ? { ...data, number: Roll.create(data.number).evaluateSync().total } : data,
  );
}
