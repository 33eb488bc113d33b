/// <reference types="vite/types/importMeta.d.ts" />
import { api } from "./api";
import { init, ready } from "./core/register";
import { loadPartials } from "./core/sheets/templates";
import { dogs } from "./dogs";
import { integrate } from "./integrations";
import { toads } from "./toads";

Hooks.once("init", () => {
  loadPartials(Object.keys(import.meta.glob("../templates/*/partials/*.hbs")));
  init([toads, dogs]);
  integrate();
  Object.assign(game.system, { api });
});

Hooks.once("ready", ready);
