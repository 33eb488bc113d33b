// Each hook makes a mistake that the preview host must catch.
Hooks.once("init", () => game.settings.get("careless", "late"));
Hooks.once("init", () => game.i18n.localize("PROBE.Hello"));
Hooks.once("init", () => CONFIG.statusEffects.push({ id: "dead", name: "Dead again" }));
Hooks.once("ready", () => game.socket.emit("module.careless", "Hello"));
Hooks.once("ready", () =>
  foundry.applications.api.DialogV2.input({ content: '<p class="careless-note">Black ink</p>' }),
);
Hooks.once("init", () => {
  CONFIG.Actor.dataModels.hero.migrateData = (source) => source.scars.old;
});
Hooks.once("init", () => {
  Item.getDefaultArtwork = ({ type }) => ({ img: `${type.toLowerCase()}.svg` });
});
Hooks.once("init", () => {
  Combat.prototype._sortCombatants = (a, b) => a.actor.system.hp - b.actor.system.hp;
});
