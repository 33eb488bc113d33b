/// <reference types="vite/types/importMeta.d.ts" />
import { api } from "./api";
import { init, ready } from "./core/register";
import { loadPartials } from "./core/sheets/templates";
import { integrate } from "./integrations";

Hooks.once("init", () => {
  loadPartials(Object.keys(import.meta.glob("../templates/*/partials/*.hbs")));
  init([]);
  integrate();
  Object.assign(game.system, { api });
});

Hooks.once("ready", ready);
