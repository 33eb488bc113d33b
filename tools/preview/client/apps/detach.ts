import { h } from "../core/dom";
import { refuse } from "../core/strict";
import { instances } from "./application";

/** The host's and the manifests' styles. Any that a script adds later stay behind, as they do in Foundry. */
const PAGE_STYLES = [...document.head.querySelectorAll("style, link[rel=stylesheet]")];

/** Moves an open application into a browser window of its own, as v14 can. Its code goes on running in this one. */
export function detach(id: string): void {
  const { element } = instances.get(id) ?? refuse(`No application with the id ${id} is open.`);
  const features = `width=${element.offsetWidth},height=${element.offsetHeight + 80}`;
  const { document: popup } = open("", "_blank", features) ?? refuse("The browser would not open a window.");
  popup.head.append(h("base", { href: document.baseURI }), ...PAGE_STYLES.map((style) => style.cloneNode(true)));
  popup.body.className = document.body.className;
  popup.body.append(element);
  instances.get(id)?.setPosition({ left: 0, top: 0 });
}
