import { ATTRIBUTES, canBeThrown, fillFormula, readFormula, type Amount } from "../rules";

/** Whom an item is worked out for until somebody owns it. */
const NOBODY = { level: 1, ...Object.fromEntries(ATTRIBUTES.map((attribute) => [attribute, 10])) };

/** Foundry reads any letters after a die as modifiers, and ignores those that it does not know. */
const MODIFIER = /^(k[hl]?|d[hlf]?|rr?|xo?|min|max|c[sf]|sf|ms|even|odd)[<>=\d]*$/;

/** The formula with every die at its highest face. */
function atMost(formula: string): Roll.Evaluated<Roll> | null {
  try {
    return new Roll(formula).evaluateSync({ maximize: true });
  } catch {
    // Foundry throws for what it cannot parse, and here that is a user's typing.
    return null;
  }
}

/** Foundry would read an unknown name as 0, and a slip must be reported instead. */
function rolledByFoundry(formula: string | null): Amount | null {
  const roll = formula && !formula.includes("@") ? atMost(formula) : null;
  const fits = roll?.dice.every(
    ({ number = 0, faces = 0, modifiers }) =>
      canBeThrown({ count: number, faces, sign: 1 }) && modifiers.every((each) => MODIFIER.test(each)),
  );
  if (!formula || !roll || !fits || !Number.isFinite(roll.total)) return null;
  if (!roll.dice.length) return { dice: [], bonus: Math.floor(roll.total) };
  return { dice: [], bonus: 0, formula: formula.trim().replaceAll(/(?<![\w)])\((\d+)\)/g, "$1") };
}

/** What a formula can name: the level and the six attributes. */
export function formulaValues(actor: Actor.Implementation | null): Record<string, number> {
  const data: Record<string, unknown> = actor?.getRollData() ?? NOBODY;
  return Object.fromEntries(Object.keys(NOBODY).map((name) => [name, Number(data[name])]));
}

/** Null for a formula that cannot be read. */
export function amountFor(formula: string, actor: Actor.Implementation | null): Amount | null {
  const values = formulaValues(actor);
  const sum = readFormula(formula, values, (arithmetic) => atMost(arithmetic)?.total ?? null);
  return sum ?? rolledByFoundry(fillFormula(formula, values));
}
