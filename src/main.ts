/// <reference types="vite/types/importMeta.d.ts" />
import { publishApi } from "./api";
import { init, ready } from "./core/register";
import { loadPartials } from "./core/windows/templates";
import { dogs } from "./dogs";
import { integrate } from "./integrations";
import { toads } from "./toads";

Hooks.once("init", () => {
  loadPartials(Object.keys(import.meta.glob("../templates/*/partials/*.hbs")));
  init([toads, dogs]);
  publishApi();
});

Hooks.once("ready", ready);

integrate();
