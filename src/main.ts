/// <reference types="vite/types/importMeta.d.ts" />
import { init, ready } from "./core/register";
import { loadPartials } from "./core/sheets/templates";

Hooks.once("init", () => {
  loadPartials(Object.keys(import.meta.glob("../templates/*/partials/*.hbs")));
  init([]);
});

Hooks.once("ready", ready);
