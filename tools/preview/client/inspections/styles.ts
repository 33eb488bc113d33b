import { track } from "../core/activity";
import { complain } from "../core/strict";

const PACKAGE_FILE = /\/(systems|modules)\//;
const MARK = /[.#][a-z_][\w-]*/gi;
/** Far below what is comfortable: text under this contrast is as good as hidden. */
const LEAST_CONTRAST = 1.5;

const inspected = new Set<string>();

function isNew(subject: string): boolean {
  return inspected.size < inspected.add(subject).size;
}

/** A sheet's outermost style rules, wherever layers, queries and imports put them. */
function styleRules({ cssRules }: CSSStyleSheet | CSSGroupingRule): CSSStyleRule[] {
  return [...cssRules].flatMap((rule) => {
    if (rule instanceof CSSStyleRule) return rule;
    if (rule instanceof CSSImportRule) return rule.styleSheet ? styleRules(rule.styleSheet) : [];
    return rule instanceof CSSGroupingRule ? styleRules(rule) : [];
  });
}

function isPackages({ parentStyleSheet }: CSSRule): boolean {
  return PACKAGE_FILE.test(parentStyleSheet?.href ?? "");
}

/** A package's styles beat core's everywhere, so each selector must ask for a class or an id that core does not use. */
export function inspectSelectors(): void {
  const rules = [...document.styleSheets].flatMap(styleRules);
  const cores = new Set(rules.flatMap((rule) => (isPackages(rule) ? [] : (rule.cssText.match(MARK) ?? []))));
  for (const { selectorText } of rules.filter(isPackages)) {
    const selectors = selectorText.replace(/:not\([^()]*\)/g, "").split(/,(?![^(]*\))/);
    if (selectors.some((selector) => (selector.match(MARK) ?? []).every((mark) => cores.has(mark))))
      complain(`The selector "${selectorText}" would restyle Foundry's own interface.`);
  }
}

/** Styles that a script links later are inspected as they arrive. */
export function inspectLinkedStyles({ target }: Event): void {
  if (target instanceof HTMLLinkElement && isNew(target.href)) inspectSelectors();
}

/** `null` for a colour that lets what is behind it show, or that is not given in sRGB. */
function luminance(colour: string): number | null {
  const [, ...channels] = /^rgb\((\d+), (\d+), (\d+)\)$/.exec(colour) ?? [];
  const [red, green = 0, blue = 0] = channels.map((channel) => (Number(channel) / 255) ** 2.2);
  return red === undefined ? null : 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function backdrop(element: Element | null): number | null {
  if (!element) return null;
  const { backgroundColor, backgroundImage } = getComputedStyle(element);
  if (backgroundImage !== "none") return null;
  return backgroundColor === "rgba(0, 0, 0, 0)" ? backdrop(element.parentElement) : luminance(backgroundColor);
}

function isIllegible(element: Element): boolean {
  const hasText = [...element.childNodes].some((node) => node instanceof Text && node.data.trim());
  if (!hasText || !element.checkVisibility()) return false;
  const [ink, paper] = [luminance(getComputedStyle(element).color), backdrop(element)];
  return (
    ink !== null && paper !== null && (Math.max(ink, paper) + 0.05) / (Math.min(ink, paper) + 0.05) < LEAST_CONTRAST
  );
}

/** Finds text that was coloured for one theme only. It looks once at each kind of window in each theme. */
export function inspectLegibility(root: HTMLElement, kind: string): void {
  if (!isNew(`${kind} ${document.body.className}`)) return;
  const look = (): void => {
    const hidden = [...root.querySelectorAll("*")].find(isIllegible);
    if (hidden) complain(`The text "${hidden.textContent.trim()}" of ${kind} cannot be read in this theme.`);
  };
  void track(new Promise((resolve) => setTimeout(resolve)).then(look));
}
