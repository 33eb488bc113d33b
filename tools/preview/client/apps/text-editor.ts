import { asData, type Data } from "../../shared/data";
import { h, icon, parseHTML } from "../core/dom";
import { CONFIG } from "../core/state";
import { complain } from "../core/strict";
import { Roll } from "../dice/roll";
import { fromUuid } from "../documents/uuid";

export interface Enricher {
  id?: string;
  pattern: RegExp;
  enricher: (match: RegExpMatchArray, options: Data) => Promise<HTMLElement | null> | HTMLElement | null;
  onRender?: (element: HTMLElement) => unknown;
}

const CONTENT_LINK: Enricher = {
  pattern: /@UUID\[([^#\]]+)(?:#[^\]]+)?\](?:\{([^}]+)\})?/g,
  enricher: async ([, uuid, name]) =>
    (await fromUuid(uuid))?.toAnchor({ name }) ??
    h("a", { class: "content-link broken" }, icon("fa-link-slash"), name ?? uuid),
};

const INLINE_ROLL: Enricher = {
  pattern: /\[\[\/r(?:oll)? (.+?)\]\](?:\{([^}]+)\})?/g,
  enricher: ([, formula = "", label], { rollData }) =>
    h(
      "a",
      { class: "inline-roll roll", "data-formula": Roll.replaceFormulaData(formula, rollData ?? {}) },
      icon("fa-dice-d20"),
      label ?? formula,
    ),
};

/** Wraps what an enricher made, and calls its `onRender` on reaching the page. */
customElements.define(
  "enriched-content",
  class extends HTMLElement {
    connectedCallback(): void {
      CONFIG.TextEditor.enrichers.find(({ id }) => id === this.getAttribute("enricher"))?.onRender?.(this);
    }
  },
);

async function applyEnricher(root: Node, { id, pattern, enricher, onRender }: Enricher, options: Data): Promise<void> {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const texts: Text[] = [];
  while (walker.nextNode() && walker.currentNode instanceof Text) texts.push(walker.currentNode);
  for (const text of texts) {
    for (const match of [...text.data.matchAll(pattern)].reverse()) {
      const made = await Promise.resolve(enricher(match, options)).catch(complain);
      if (!made) continue;
      const matched = text.splitText(match.index);
      matched.splitText(match[0].length);
      matched.replaceWith(
        id && onRender ? parseHTML(`<enriched-content enricher="${id}">${made.outerHTML}</enriched-content>`) : made,
      );
    }
  }
}

// eslint-disable-next-line @typescript-eslint/no-extraneous-class -- It is a class in Foundry, which systems extend.
export class TextEditor {
  static get implementation(): typeof TextEditor {
    return TextEditor;
  }

  static async enrichHTML(html: string | null | undefined, options: Data = {}): Promise<string> {
    const holder = h("template");
    holder.innerHTML = html ?? "";
    for (const secret of holder.content.querySelectorAll("section.secret")) {
      if (options.secrets) secret.outerHTML = `<secret-block>${secret.outerHTML}</secret-block>`;
      else if (!secret.matches(".revealed")) secret.remove();
    }
    for (const enricher of [CONTENT_LINK, INLINE_ROLL, ...CONFIG.TextEditor.enrichers])
      await applyEnricher(holder.content, enricher, options);
    return holder.innerHTML;
  }

  static getDragEventData(event: DragEvent): Data {
    try {
      return asData(JSON.parse(event.dataTransfer?.getData("text/plain") ?? ""));
    } catch {
      return {};
    }
  }
}
