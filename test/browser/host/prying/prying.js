// Touches members of the host in every way that there is. api.md lists only some of them.
class PryingRoll extends Roll {
  get total() {
    return this.options.fixed;
  }
  ownMethod() {}
}

Hooks.on("init", () => {});
Hooks.on("setup", () => {
  const actor = new Actor({ name: "Ann", type: "hero" });
  const { name, flags } = actor;
  const key = "uuid";
  void [name, flags, actor[key], foundry.utils.getProperty(actor, "_stats"), Actor.TYPES, game.userId, CONFIG];
  actor.toObject();
  const roll = new PryingRoll("1");
  roll.ownMethod();
  roll._total = roll.total;
});
