import { h, parseHTML } from "../core/dom";

/** `<secret-block>` wraps a secret that its reader may see, and gives it a button to show it to everyone. */
export class HTMLSecretBlockElement extends HTMLElement {
  connectedCallback(): void {
    if (this.querySelector("button.reveal")) return;
    const onclick = (): boolean => this.dispatchEvent(new Event("change", { bubbles: true }));
    const label = this.querySelector(".revealed") ? "Hide" : "Reveal";
    this.firstElementChild?.prepend(h("button", { type: "button", class: "reveal", onclick }, label));
  }

  /** The stored text, with this secret revealed or hidden again. */
  toggleRevealed(stored: string): string {
    const holder = h("div", {}, parseHTML(stored));
    holder.querySelector(`[id="${this.firstElementChild?.id ?? ""}"]`)?.classList.toggle("revealed");
    return holder.innerHTML;
  }
}

customElements.define("secret-block", HTMLSecretBlockElement);
