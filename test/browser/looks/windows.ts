import type { Locator, Page } from "@playwright/test";

/**
 * Runs in the page. It leaves there `windows`, which has an entry for every window that this user can open.
 * An entry gets ready, by opening a sheet or posting a card, and resolves to a function that opens the window.
 */
function list(cast) {
  const { api } = game.system;
  const { isGM } = game.user;
  const the = (role) => fromUuidSync(cast[role]);

  const pause = () => new Promise((resolve) => setTimeout(resolve));
  const sheet = (role) => async () => () => the(role).sheet.render({ force: true });
  const sheets = (roles, name = (role) => role) => Object.fromEntries(roles.map((role) => [name(role), sheet(role)]));
  const call = (open) => async () => open;
  const button =
    (place, selector, shiftKey = false) =>
    async () => {
      const within = await place();
      await preview.idle();
      const found = () => document.querySelector(`${within} ${selector}`);
      if (!found()) throw new Error(`There is no ${selector} in ${within}.`);
      return () => found().dispatchEvent(new MouseEvent("click", { bubbles: true, shiftKey }));
    };

  const onSheet = (role) => async () => `[id="${(await the(role).sheet.render({ force: true })).id}"]`;
  const onScreen = async () => (await api.openRefereeScreen(), "#dt-referee [data-game=dogs]");
  const onCalendar = async () => (await api.openCalendar(), ".toads-calendar");
  const onCard = (post) => async () => `#chat [data-message-id="${(await post()).id}"]`;
  const onQuote = onCard(() => api.actions.quotePrice({ category: "tool", price: 5 }));
  const onTest = onCard(() => (preview.queueDice([20]), the("dog").rollTest("dex")));
  const onAttack = onCard(() => api.actions.toadAttack({ actor: the("toad"), targets: [] }));
  const offer = (id) => game.settings.set(game.system.id, "games", id);
  const playing = (id, open) => async () => {
    await offer(id);
    return open;
  };

  async function pasteOpponents() {
    await api.openOpponents();
    const notes = document.querySelector("#dt-opponents textarea");
    notes.value = `Cellar:\n${notes.placeholder}\nA rat with no numbers, HD many`;
    notes.dispatchEvent(new Event("input", { bubbles: true }));
    while (!document.querySelector(".dt-preview")) await pause();
  }

  const ITEMS = ["gear", "weapon", "armour", "possession", "skill", "spellItem"];
  const blankable = sheets(["toad", "monster", "dog", "npc", ...ITEMS]);
  const tools = {
    "toad builder": call(() => api.openBuilder("toads")),
    "dog builder": call(() => api.openBuilder("dogs")),
    "referee screen": playing("both", api.openRefereeScreen),
    "referee screen for toads": playing("toads", api.openRefereeScreen),
    "referee screen for dogs": playing("dogs", api.openRefereeScreen),
    opponents: playing("both", api.openOpponents),
    "pasted opponents": call(pasteOpponents),
    calendar: call(api.openCalendar),
    downtime: call(api.openDowntime),
    welcome: call(api.openWelcome),
    "fighter picker": button(() => "#combat", "[data-action=fightAdd]"),
    "self-check": call(api.selfCheck),
  };
  const questions = {
    ...sheets(["toadFriend", "dogFriend"], (role) => `fallen ${role.replace("Friend", "")}`),
    "skill picker": button(onSheet("dog"), "[data-action=learnSkill]"),
    "buyer picker": button(onQuote, "[data-value=sell]"),
    "target picker": button(onAttack, "[data-verb=target]"),
    "patient picker": button(onSheet("toad"), "[data-action=tend]"),
    "toad test options": button(onSheet("toad"), "[data-action=test]", true),
    "toad attack options": button(onSheet("toad"), "[data-action=attack]", true),
    "mend options": button(onSheet("toad"), "[data-action=heal]", true),
    "days of rest": button(onSheet("toad"), "[data-action=rest]"),
    "new date": button(onCalendar, "[data-action=setDate]"),
    "dog test options": button(onSheet("dog"), "[data-action=test]", true),
    "dog attack options": button(onSheet("dog"), "[data-action=attack]", true),
    "skill options": button(onSheet("dog"), "[data-action=usePower]", true),
    "number of copies": button(onSheet("npc"), "[data-action=addToFight]"),
    "value test": button(onScreen, "[data-command=test]"),
    quote: button(onScreen, "[data-command=quote]"),
    "new price": button(onQuote, "[data-value=haggle]"),
    "other cost": button(onTest, "[data-value=other-cost]"),
  };
  const player = {
    ...sheets(["toad", "dog"], (role) => `own ${role}`),
    ...sheets(["toadFriend", "dogFriend", ...ITEMS], (role) => `read-only ${role.replace("Friend", "")}`),
    ...sheets(["monster", "npc"], (role) => `limited ${role}`),
    "player's calendar": call(api.openCalendar),
    "roller picker": button(onSheet("toad"), ".dt-link:not(.broken)"),
    "quantity to buy": button(() => "#chat", "[data-value^=buy-]", true),
  };
  window.windows = isGM ? { ...tools, ...blankable, ...questions } : player;

  /** Resolves to the window that `open` draws. Of several, as the self-check opens, it is the last. */
  window.drawnBy = async (open) => {
    let drawn;
    const id = Hooks.on("renderApplicationV2", (app, _element, _context, { isFirstRender }) => {
      if (app.hasFrame && isFirstRender) drawn = app;
    });
    await open();
    while (!drawn) await pause();
    Hooks.off("renderApplicationV2", id);
    return drawn;
  };
  return { all: Object.keys(window.windows), tools: Object.keys(tools), sheets: Object.keys(blankable) };
}

/** Names `all` the windows that this user can open. A GM's `tools` need no cast, and `sheets` will open on a blank one. */
export function listWindows(page: Page, cast = {}): Promise<Record<"all" | "tools" | "sheets", string[]>> {
  return page.evaluate(list, cast);
}

/** Opens one window and closes every other. */
export async function openAlone(page: Page, name: string): Promise<Locator> {
  const selector = await page.evaluate(async (name) => {
    const closeAll = async (but) => {
      for (const app of [...foundry.applications.instances.values()])
        if (app.hasFrame && app !== but) await app.close();
    };
    await closeAll();
    const app = await drawnBy(await windows[name]());
    await closeAll(app);
    await preview.idle();
    return `[id="${app.id}"]`;
  }, name);
  return page.locator(selector);
}

export function resize(window: Locator, width: number): Promise<void> {
  return window.evaluate(({ id }, width) => void foundry.applications.instances.get(id).setPosition({ width }), width);
}

/** Shows each of a window's tabs in turn. */
export async function* tabsOf(window: Locator): AsyncGenerator<string> {
  const tabs = await window.locator("[data-action=tab]").all();
  if (!tabs.length) yield "";
  for (const tab of tabs) yield await tab.evaluate((button) => (button.click(), button.dataset.tab));
}
