import { packUuid } from "../../../src/core/foundry/ids";
import type { Act, Case, Road } from "./cases";
import { click, heard } from "./controls";
import type { Feature } from "./features";
import { api, host, must, type Card } from "./host";

type Start = () => Act | Promise<Act>;

const HOOK = "dogs-and-toads.";

function calling(id: string, { request, call, deed }: Feature): Start | undefined {
  if (request) return () => api.bind(null, `actions.${id}`, request());
  return call ? () => api.bind(null, ...call()) : deed && (() => deed);
}

function executing({ macro, hotbar }: Feature): Start | undefined {
  const run = (command: unknown): Act => {
    const made = new host.Macro({ name: "Macro", type: "script", command });
    return () => made.execute();
  };
  if (macro)
    return async () => run(must(await host.fromUuid(packUuid("macros", "Macro", macro)), macro).toObject().command);
  return (
    hotbar &&
    (() => {
      const [member, ...given] = hotbar();
      return run(`await game.system.api.${member}(...${JSON.stringify(given)});`);
    })
  );
}

function clicking(button: Feature["button"]): Start | undefined {
  return button && (async () => click.bind(null, await button(), false));
}

/** Gives the same dice and the same target on every road, and an act that ends when the result is applied. */
async function arranged(id: string, { faces = [], target, hook = HOOK + id }: Feature, start: Start): Promise<Act> {
  const act = await start();
  host.preview.queueDice(faces);
  if (target) {
    const before = `${HOOK}pre${id.replace(/./, (letter) => letter.toUpperCase())}`;
    host.Hooks.once(before, (call: { targets: object[] }) => (call.targets = [target()]));
  }
  return () => heard(hook, act);
}

/** A case for each road that a feature has. */
export function roadsOf(name: string, feature: Feature): [Road, Case][] {
  const [id = name] = name.split(",");
  const { prepare, button, played } = feature;
  const starts: [Road, Start | undefined][] = [
    ["Call", calling(id, feature)],
    ["Macro", executing(feature)],
    ["Click", clicking(button)],
    ["Player's click", clicking(played === true ? button : played)],
  ];
  const covers = [id, feature.request && `actions.${id}`, feature.call?.()[0], feature.hotbar?.()[0]].flatMap(
    (each) => each ?? [],
  );
  return starts
    .flatMap(([road, start]) => (start ? { road, start } : []))
    .map(({ road, start }, index) => {
      const arrange = (): Promise<Act> => arranged(id, feature, start);
      return [road, { prepare, arrange, covers, follows: index === 0, played: road === "Player's click" }];
    });
}

/** The button for the whole card comes last. */
async function pressing(card: Card, verb: string): Promise<Act | undefined> {
  const button = [...(await card.renderHTML()).querySelectorAll<HTMLElement>(`[data-verb=${verb}]`)].at(-1);
  return button && (() => heard(HOOK + verb, () => click(button)));
}

/** What can be done with a card, in turn. Each gives its act, if the card has a button for it. */
export const CARD_ROADS: [Road, (card: Card) => Act | Promise<Act | undefined>][] = [
  ["Draw card", (card) => () => card.renderHTML()],
  ["Undo", (card) => pressing(card, "undo")],
  ["Apply", (card) => pressing(card, "apply")],
];
