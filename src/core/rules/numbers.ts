/** Swaps the minus sign that we print, and the dashes that pass for one, for a hyphen. */
export function plainMinus(text: string): string {
  return text.replaceAll(/[−–—]/g, "-");
}

/**
 * A number as people type it: "−2", "+ 3", "1,200", "1 200" or "0,5". NaN for anything else.
 * A full stop separates thousands only where the number must be whole.
 */
export function readNumber(typed: string, { whole = true } = {}): number {
  const [, sign = "", digits = ""] = /^([+-]?)\s*(.*)$/s.exec(plainMinus(typed).trim()) ?? [];
  const thousands = whole ? /^[1-9]\d{0,2}([\s,.'’]\d{3})+$/ : /^[1-9]\d{0,2}([\s,'’]\d{3})+(\.\d+)?$/;
  const plain = thousands.test(digits) ? digits.replaceAll(whole ? /\D/g : /[^\d.]/g, "") : digits.replace(",", ".");
  const number = /^[\d.]+$/.test(plain) ? Number(sign + plain) : NaN;
  // Adding 0 turns -0 into 0.
  return Number.isFinite(number) ? number + 0 : NaN;
}
