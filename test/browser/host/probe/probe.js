// The smallest system that exercises the preview host, so that the host's own tests do not depend on ours.
const { HTMLField, NumberField, SchemaField, StringField, TypedObjectField } = foundry.data.fields;
const { api, sheets, ux } = foundry.applications;

const count = (initial) => new NumberField({ required: true, nullable: false, integer: true, initial });

class Hero extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    const scars = new TypedObjectField(new SchemaField({ depth: count(1) }));
    return { hp: count(8), might: count(10), notes: new HTMLField(), scars };
  }

  prepareDerivedData() {
    this.lift = this.might * 2;
  }
}

class HeroSheet extends api.HandlebarsApplicationMixin(sheets.ActorSheetV2) {
  static DEFAULT_OPTIONS = { form: { submitOnChange: true } };
  static PARTS = { body: { template: "systems/probe/hero.hbs" } };

  async _prepareContext(options) {
    const items = this.actor.items.contents.sort((a, b) => a.sort - b.sort).map(({ id, name }) => ({ id, name }));
    const notes = await ux.TextEditor.enrichHTML(this.actor.system.notes, { secrets: true });
    return { ...(await super._prepareContext(options)), items, notes };
  }
}

class Pet extends foundry.abstract.TypeDataModel {
  static LOCALIZATION_PREFIXES = ["PROBE.Pet"];

  static defineSchema() {
    const mood = new StringField({ required: true, initial: "calm", choices: { calm: "Calm", cross: "PROBE.Cross" } });
    return { hp: count(4), might: count(2), mood };
  }

  get vigour() {
    return { value: this.hp, max: 4 };
  }
}

class PetSheet extends api.HandlebarsApplicationMixin(sheets.ActorSheetV2) {
  static DEFAULT_OPTIONS = { form: { submitOnChange: true } };
  static PARTS = { body: { template: "systems/probe/form.hbs", scrollable: [""] } };

  async _prepareContext(options) {
    return { ...(await super._prepareContext(options)), systemFields: this.actor.system.schema.fields };
  }
}

class ProbeCombat extends Combat {
  async _onStartRound({ round }) {
    heard.push(`round ${round}`);
  }
  async _onStartTurn({ name }, { skipped }) {
    heard.push(`${skipped ? "skip" : "start"} ${name}`);
  }
}

class ProbeRoll extends Roll {}

Object.assign(globalThis, { heard: [], ProbeRoll });

Hooks.once("init", () => {
  Object.assign(CONFIG.Actor.dataModels, { hero: Hero, pet: Pet });
  CONFIG.Combat.documentClass = ProbeCombat;
  CONFIG.Dice.rolls.push(ProbeRoll);
  foundry.documents.collections.Actors.registerSheet("probe", HeroSheet, { makeDefault: true });
  foundry.documents.collections.Actors.registerSheet("probe", PetSheet, { types: ["pet"], makeDefault: true });
  game.settings.register("probe", "pace", { scope: "world", type: Number, default: 1 });
  game.socket.on("system.probe", (data, userId) => heard.push(`${data} from ${game.users.get(userId).name}`));
});
