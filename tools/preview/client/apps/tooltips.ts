import { cleanHTML, closest, h } from "../core/dom";
import { i18n } from "../core/i18n";
import { watcher } from "../core/watcher";

const SELECTOR = "[data-tooltip], [data-tooltip-text], [data-tooltip-html]";

/** `game.tooltip`. It answers to the pointer only: showing a tooltip on focus is a system's own job. */
export class TooltipManager {
  element: HTMLElement | null = null;
  readonly tooltip = document.body.appendChild(h("aside", { id: "tooltip", role: "tooltip", popover: "manual" }));
  #timer: number | undefined;

  constructor() {
    watcher?.watch(this);
    document.body.addEventListener("pointerover", (event) => {
      const element = closest(event, SELECTOR);
      if (element && element === this.element) return;
      this.deactivate();
      if (element)
        this.#timer = window.setTimeout(() => {
          this.activate(element);
        }, 500);
    });
  }

  activate(element: HTMLElement, options: { text?: string; html?: string } = {}): void {
    this.deactivate();
    const { tooltip, tooltipText, tooltipHtml } = element.dataset;
    const text = options.text ?? tooltipText ?? (tooltip === "" ? element.ariaLabel : null);
    const html = options.html ?? tooltipHtml ?? tooltip ?? "";
    if (text === null) this.tooltip.innerHTML = cleanHTML(i18n.localize(html));
    else this.tooltip.textContent = text;
    if (!element.isConnected || !this.tooltip.textContent) return;
    this.element = element;
    this.tooltip.classList.add("active");
    this.tooltip.showPopover();
    const { left, width, top, bottom } = element.getBoundingClientRect();
    const { offsetWidth, offsetHeight, style } = this.tooltip;
    style.left = `${Math.max(Math.min(left + (width - offsetWidth) / 2, innerWidth - offsetWidth), 0)}px`;
    style.top = `${bottom + offsetHeight + 5 > innerHeight ? top - offsetHeight - 5 : bottom + 5}px`;
  }

  deactivate(): void {
    clearTimeout(this.#timer);
    this.element = null;
    this.tooltip.classList.remove("active");
    this.tooltip.hidePopover();
  }
}
