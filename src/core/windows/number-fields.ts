import { readNumber } from "../rules/numbers";
import { fieldOf } from "./dom";

/**
 * Turns a part's number fields into text fields, marked `data-number`. A browser's own drops the minus sign that
 * we print, cannot tell "+3" from "3", and hides its caret from a redraw.
 */
export function loosenNumbers(part: HTMLElement): void {
  for (const field of part.querySelectorAll<HTMLInputElement>('input[type="number"]')) {
    const unsigned = field.min !== "" && Number(field.min) >= 0 && !("adjustable" in field.dataset);
    Object.assign(field, {
      type: "text",
      role: "spinbutton",
      inputMode: unsigned ? "decimal" : "text",
      autocomplete: "off",
    });
    field.dataset.number = field.step === "any" ? "any" : "whole";
  }
}

/** The arrow keys still step a number, as in the browser's own field. */
export function stepByArrows(event: KeyboardEvent): void {
  const field = fieldOf(event);
  const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
  const number = step && field.dataset.number ? readNumber(field.value || "0") : NaN;
  if (!step || Number.isNaN(number)) return;
  event.preventDefault();
  const next = number + step;
  field.value = `${next < 0 && "adjustable" in field.dataset ? "=" : ""}${String(next)}`;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}
