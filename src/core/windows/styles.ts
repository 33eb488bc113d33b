import { SYSTEM_ID } from "../system";

let stylesLoaded: Promise<unknown> | undefined;

function windowStyles(parent: HTMLElement): HTMLLinkElement {
  const link = Object.assign(document.createElement("link"), {
    rel: "stylesheet",
    // A popped-out window has an address of its own, so this one is given in full.
    href: new URL(`systems/${SYSTEM_ID}/windows.css`, document.baseURI).href,
  });
  return parent.appendChild(link);
}

export function loadStyles(): Promise<unknown> {
  return (stylesLoaded ??= new Promise((resolve) => {
    Object.assign(windowStyles(document.head), { onload: resolve, onerror: resolve });
  }));
}

const CARRIER = "dt-window-styles";

// A link in every window would have the browser restyle the whole page at each opening and closing.
customElements.define(
  CARRIER,
  class extends HTMLElement {
    adoptedCallback(): void {
      this.replaceChildren();
      if (this.ownerDocument !== document) windowStyles(this);
    }
  },
);

/** Only the manifest's styles follow a window that is popped out, so it links its own once it has moved. */
export function carryStyles(root: HTMLElement): void {
  root.append(Object.assign(document.createElement(CARRIER), { hidden: true }));
}
