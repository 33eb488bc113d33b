// Each line is a mistake that the preview host must catch.
Hooks.once("init", () => game.settings.get("careless", "late"));
Hooks.once("init", () => game.i18n.localize("PROBE.Hello"));
Hooks.once("init", () => CONFIG.statusEffects.push({ id: "dead", name: "Dead again" }));
Hooks.once("ready", () => game.socket.emit("module.careless", "Hello"));
