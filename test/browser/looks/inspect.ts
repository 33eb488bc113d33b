import type { Locator, Page } from "@playwright/test";
import { violationsIn } from "../support";

/** Ways to judge a window or a card. Each gives a list of faults, which is empty when all is well. */

/** Foundry draws these and what is in them. */
const THEIRS = "i, prose-mirror, .dt-prose > *";
const ROOTS = ".dogs-and-toads:not(.application), .dogs-and-toads > .window-content";
const OURS = `:is(${ROOTS}, :is(${ROOTS}) *):not(i, :is(prose-mirror, .dt-prose) *)`;

/** A layer inside the system's beats every style of the host's, and loses to every one of ours. */
const HOSTS = {
  "no styles": `${OURS}:not(.window-content) { all: revert }`,
  "awkward styles": `
    ${OURS} {
      display: block; box-sizing: content-box; gap: 2rem; padding: 1rem 2rem; overflow: visible;
      color: hotpink; background: lime; font-size: 2rem; font-style: italic; font-weight: 900; line-height: 3;
      letter-spacing: 3px; text-align: right; text-transform: uppercase; white-space: nowrap;
    }
    ${OURS}:not(.window-content, prose-mirror) {
      flex: 0 0 90%; float: right; width: 100%; height: 3rem; min-height: 3rem; margin: 1rem; border: 5px solid;
      appearance: none;
      &::before, &::after { content: "!"; display: block }
    }`,
};

/** Axe cannot judge text over a gradient or beside an ornament, so it is shown the colour that lies under them. */
const FLAT = `.dogs-and-toads * { background-image: none !important; text-shadow: none !important;
  &::before, &::after { content: none !important } }`;

async function withStyle<Result>(page: Page, content: string, run: () => Promise<Result>): Promise<Result> {
  const style = await page.addStyleTag({ content });
  const result = await run();
  await style.evaluate((element) => element.remove());
  return result;
}

/** Turns all that is around these parts: the page, and for cards the chat log, which has a theme of its own. */
function showIn(parts: Locator, theme: string): Promise<void> {
  return parts.first().evaluate((part, theme) => {
    for (const themed of document.querySelectorAll(".theme-light, .theme-dark")) {
      if (!themed.contains(part)) continue;
      themed.classList.remove("theme-light", "theme-dark");
      themed.classList.add(`theme-${theme}`);
    }
  }, theme);
}

/** The themes differ only in colour, so the second is checked only for contrast. */
export function barriersIn(parts: Locator): Promise<string[]> {
  return withStyle(parts.page(), FLAT, async () => {
    await showIn(parts, "light");
    const light = await violationsIn(parts);
    await showIn(parts, "dark");
    return [...light, ...(await violationsIn(parts, ["color-contrast"]))];
  });
}

/** Finds what sticks out of its box, a short word split across lines, and a number too long for its field. */
export function spillsIn(parts: Locator): Promise<string[]> {
  return parts.evaluateAll(
    (roots, { OURS, THEIRS }) => {
      const SLACK = 3;
      const faults = [];
      const report = (fault, { localName, className, textContent }) =>
        faults.push(`${fault}: ${localName}.${className} "${textContent.trim().slice(0, 40)}"`);
      const boxAround = (element) =>
        getComputedStyle(element).display === "inline" ? boxAround(element.parentElement) : element;

      function sticksOut(inner, element) {
        const { overflowY, textOverflow, overflowX, webkitLineClamp } = getComputedStyle(element);
        const outer = element.getBoundingClientRect();
        const sideways = inner.left < outer.left - SLACK || inner.right > outer.right + SLACK;
        const below = inner.top + inner.height / 2 > outer.bottom || inner.bottom > outer.bottom + 2 * SLACK;
        const trailsOff = textOverflow === "ellipsis" && overflowX === "hidden";
        return (sideways && !trailsOff) || (below && overflowY !== "auto" && webkitLineClamp === "none");
      }

      function inspectText(text, box) {
        const range = new Range();
        range.selectNode(text);
        if ([...range.getClientRects()].some((line) => sticksOut(line, box))) report("text sticks out", box);
        for (const { 0: word, index } of text.data.matchAll(/\b\w{2,10}\b/g)) {
          range.setStart(text, index);
          range.setEnd(text, index + word.length);
          if (new Set([...range.getClientRects()].map(({ bottom }) => bottom)).size > 1)
            report(`"${word}" is split`, box);
        }
      }

      for (const element of roots.flatMap((root) => [root, ...root.querySelectorAll("*")])) {
        if (!element.matches(OURS) || element.matches(THEIRS)) continue;
        // A long list's far rows have no size until they are scrolled to.
        if (!element.checkVisibility({ contentVisibilityAuto: true })) continue;
        const { position, clipPath } = getComputedStyle(element);
        if (clipPath === "inset(50%)") continue;
        const placed = position === "absolute" || element.matches(".dt-card");
        if (!placed && sticksOut(element.getBoundingClientRect(), boxAround(element.parentElement)))
          report("sticks out", element);
        if (element.matches("[type=number], [inputmode]") && element.scrollWidth > element.clientWidth + 1)
          report("cut off", element);
        if (element.matches("textarea, .dt-die")) continue;
        for (const node of element.childNodes)
          if (node instanceof Text && node.data.trim()) inspectText(node, boxAround(element));
      }
      return faults;
    },
    { OURS, THEIRS },
  );
}

/** Finds the first element that moves or changes colour when the host's styles are taken away, or made awkward. */
export function leaningsIn(parts: Locator): Promise<string[]> {
  return parts.evaluateAll(
    (roots, { OURS, HOSTS }) => {
      const pairs = roots.flatMap((root) => [root, ...root.querySelectorAll("*")].map((element) => [root, element]));
      const drawn = pairs.filter(([, element]) => element.matches(OURS) && element.checkVisibility());
      const style = document.head.appendChild(document.createElement("style"));
      const measure = (host) => {
        // Users' own text is Foundry's to style, so it is left out of the measure.
        style.textContent = `.dt-prose > * { display: none } @layer system.host { ${host} }`;
        return drawn.map(([root, element]) => {
          const [origin, { x, y, width, height }] = [root, element].map((each) => each.getBoundingClientRect());
          const { color, backgroundColor, fontSize } = getComputedStyle(element);
          const box = width ? [x - origin.x, y - origin.y, width, height].map(Math.round) : [];
          return `${element.localName}.${element.className} ${box} ${color} ${backgroundColor} ${fontSize}`;
        });
      };
      const usual = measure("");
      const faults = Object.entries(HOSTS).flatMap(([name, host]) => {
        const changed = measure(host);
        const index = changed.findIndex((each, index) => each !== usual[index]);
        return index < 0 ? [] : `with ${name}, ${usual[index]} becomes ${changed[index]}`;
      });
      style.remove();
      return faults;
    },
    { OURS, HOSTS },
  );
}

/** Finds the parts of a window that must be scrolled to be read. */
export function scrollersIn(window: Locator): Promise<string[]> {
  return window
    .locator("*")
    .evaluateAll((elements) =>
      elements
        .filter((each) => getComputedStyle(each).overflowY === "auto" && each.scrollHeight > each.clientHeight)
        .map(({ className, scrollHeight, clientHeight }) => `${className}, by ${scrollHeight - clientHeight} px`),
    );
}
