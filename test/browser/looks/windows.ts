import type { Page } from "@playwright/test";

/**
 * Runs in the page. It leaves there `windows`, which has an entry for every window that this user can open.
 * An entry gets ready, by opening a sheet or posting a card, and resolves to a function that opens the window.
 */
function list({ cast, furnished }) {
  const { api } = game.system;
  const { isGM } = game.user;
  const the = (role) => fromUuidSync(cast[role]);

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

  const ITEMS = ["gear", "weapon", "armour", "possession", "skill", "spellItem"];
  const referee = {
    ...sheets(["toad", "monster", "dog", "npc", ...ITEMS]),
    "toad builder": call(() => api.openBuilder("toads")),
    "dog builder": call(() => api.openBuilder("dogs")),
    "referee screen": playing("both", api.openRefereeScreen),
    "referee screen for toads": playing("toads", api.openRefereeScreen),
    "referee screen for dogs": playing("dogs", api.openRefereeScreen),
    opponents: playing("both", api.openOpponents),
    calendar: call(api.openCalendar),
    downtime: call(api.openDowntime),
    welcome: call(api.openWelcome),
    "fighter picker": button(() => "#combat", "[data-action=fightAdd]"),
    "skill picker": button(onSheet("dog"), "[data-action=learnSkill]"),
    "buyer picker": button(onQuote, "[data-value=sell]"),
    "self-check": call(api.selfCheck),
  };
  const questions = {
    ...sheets(["toadFriend", "dogFriend"], (role) => `fallen ${role.replace("Friend", "")}`),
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
    // The referee must have quoted a price.
    "quantity to buy": button(() => "#chat", "[data-value^=buy-]", true),
  };
  window.windows = isGM ? { ...referee, ...(furnished && questions) } : player;

  /** Resolves to the window that `open` draws. Of several, as the self-check opens, it is the last. */
  window.drawnBy = async (open) => {
    let drawn;
    const id = Hooks.on("renderApplicationV2", (app, _element, _context, { isFirstRender }) => {
      if (app.hasFrame && isFirstRender) drawn = app;
    });
    await open();
    while (!drawn) await new Promise((resolve) => setTimeout(resolve));
    Hooks.off("renderApplicationV2", id);
    return drawn;
  };
  return Object.keys(window.windows);
}

/** Gives the names of the windows that this user can open. Blank actors have too little to ask questions about. */
export function listWindows(page: Page, cast: Record<string, string>, furnished = true): Promise<string[]> {
  return page.evaluate(list, { cast, furnished });
}

/** Opens one window, closes every other, and gives its selector. */
export function openAlone(page: Page, name: string): Promise<string> {
  return page.evaluate(async (name) => {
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
}
