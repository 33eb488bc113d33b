import { isActor, updateDocument } from "../../foundry/access";
import { same } from "../../foundry/data";
import type { Light } from "../../foundry/fields";
import { hooks, writesTo } from "../../foundry/hooks";
import { SYSTEM_ID } from "../../foundry/system";
import { phrase } from "../../foundry/text";
import type { Row } from "../../road/cards/outcome";
import { set } from "../../road/changes/changes";
import { worldIsNewer } from "../../road/format";
import { tokensOf } from "../../road/tokens";
import { onWriter } from "../../road/writer/lanes";
import { recordOf } from "../../rules/record";
import { decorate } from "./decorate";

type Token = TokenDocument.Implementation;

const RADII = ["dim", "bright"] as const;

/** While items light a token, this holds its `own` radii and those that we have `given` it. */
const FLAG = `flags.${SYSTEM_ID}.lighting`;

export const LIGHT_LANE = "light";

/** Null for an item that sheds none. */
function lightOf({ system }: { system: object }): Light | null {
  const { light }: { light?: Light } = system;
  return light?.dim || light?.bright ? light : null;
}

/** What the `dt-light-switch` partial reads, by the id of each item that sheds light. */
export function lightSwitches({ items }: Actor.Implementation): object {
  return Object.fromEntries(items.map((item) => [item.id ?? "", lightOf(item)] as const));
}

export function toggleLight(item: Item.Implementation): Promise<unknown> {
  return updateDocument(item, { "system.light.lit": !lightOf(item)?.lit });
}

/** The row by which using an item lights it, if it sheds light. */
export function lightingRows(item: Item.Implementation): Row[] {
  return lightOf(item) ? [{ id: "light", text: phrase("DT.Map.Shines"), changes: [set(item, "light.lit", true)] }] : [];
}

/** The update that gives a token the farthest of its own light and its lit items', or null if it has that already. */
function relighting({ _source, actor }: Token): object | null {
  const kept = (path = ""): unknown => foundry.utils.getProperty(_source, FLAG + path) ?? null;
  const carried = actor?.items.filter((item) => foundry.utils.getProperty(item, "system.quantity") !== 0) ?? [];
  const lit = carried.flatMap((item) => lightOf(item) ?? []).filter((light) => light.lit);
  const now = _source.light;
  // A radius that is not the one we gave it has been set by hand since.
  const own = recordOf(RADII, (radius) =>
    kept(`.given.${radius}`) === now[radius] ? Number(kept(`.own.${radius}`)) : now[radius],
  );
  const given = recordOf(RADII, (radius) => Math.max(own[radius], ...lit.map((light) => light[radius])));
  const lighting = lit.length ? { own, given } : null;
  const shines = RADII.every((radius) => now[radius] === given[radius]);
  return shines && same(kept(), lighting) ? null : { light: given, [FLAG]: lighting };
}

/** Every client hears of a change, and one of them writes. It looks again first, so late or twice does no harm. */
function relight(pick: (scene: Scene.Implementation) => Token[], causedBy: string): void {
  const updatesOn = (scene: Scene.Implementation): object[] =>
    pick(scene).flatMap((token) => {
      const update = token.isOwner && relighting(token);
      return update ? { _id: token.id, ...update } : [];
    });
  const write = async (): Promise<void> => {
    for (const scene of game.scenes) await scene.updateEmbeddedDocuments("Token", updatesOn(scene));
  };
  void decorate(
    () =>
      !worldIsNewer() &&
      game.scenes.some((scene) => updatesOn(scene).length > 0) &&
      onWriter(LIGHT_LANE, causedBy, write),
  );
}

/** A document's hook ends with the id of the user who wrote it. */
function onWrites(names: string[], pick: (written: never, scene: Scene.Implementation) => Token[]): void {
  for (const name of names) {
    hooks.on(name, (written: never, ...rest: unknown[]) =>
      relight((scene) => pick(written, scene), String(rest.at(-1))),
    );
  }
}

export function followLights(): void {
  onWrites(writesTo("Item"), ({ parent }: Item.Implementation, scene) =>
    isActor(parent) ? tokensOf(parent, scene) : [],
  );
  onWrites(["updateActor"], tokensOf);
  onWrites(["createToken", "updateToken"], (token: Token, { tokens }) => tokens.filter((each) => each === token));
  // A write may have been cut off between an item and its tokens.
  Hooks.once("ready", () => relight(({ tokens }) => tokens.contents, game.user.id));
}
