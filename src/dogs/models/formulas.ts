import { ATTRIBUTES, readFormula, type Amount } from "../rules";

/** Whom an item is worked out for until somebody owns it. */
const NOBODY = { level: 1, ...Object.fromEntries(ATTRIBUTES.map((attribute) => [attribute, 10])) };

function arithmetic(expression: string): number | null {
  try {
    return new Roll(expression).evaluateSync().total;
  } catch {
    // Foundry throws for what it cannot parse, and here that is a user's typing.
    return null;
  }
}

/** What a formula can name: the level and the six attributes. */
export function formulaValues(actor: Actor.Implementation | null): Record<string, number> {
  const data: Record<string, unknown> = actor?.getRollData() ?? NOBODY;
  return Object.fromEntries(Object.keys(NOBODY).map((name) => [name, Number(data[name])]));
}

/** Null for a formula that cannot be read. */
export function amountFor(formula: string, actor: Actor.Implementation | null): Amount | null {
  return readFormula(formula, formulaValues(actor), arithmetic);
}
