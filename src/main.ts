/// <reference types="vite/types/importMeta.d.ts" />
import { publishApi } from "./api";
import { registerFights } from "./core/fights/register";
import { registerKits } from "./core/referee/register";
import { init, ready } from "./core/register";
import { loadPartials } from "./core/sheets/templates";
import { dogs } from "./dogs";
import { dogFights } from "./dogs/fight";
import { dogsKit } from "./dogs/kit";
import { integrate } from "./integrations";
import { toads } from "./toads";
import { toadFights } from "./toads/fight";
import { toadsKit } from "./toads/kit";

Hooks.once("init", () => {
  loadPartials(Object.keys(import.meta.glob("../templates/*/partials/*.hbs")));
  init([toads, dogs]);
  registerFights([toadFights, dogFights]);
  registerKits([toadsKit, dogsKit]);
  publishApi();
});

Hooks.once("ready", ready);

integrate();
