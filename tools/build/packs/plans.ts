import { PROPS } from "../../../src/core/rules/maps/paint";
import { DOORS, FLOORS, LIGHTS, LOOK_NAMES, SIDES, WALL_STYLES, type Plan } from "../../../src/core/rules/maps/plan";
import { survey } from "../../../src/core/rules/maps/survey";
import { checkKeys } from "./entries";

export function checkOneOf(value: string, known: readonly string[]): void {
  if (!known.includes(value)) throw new Error(`"${value}" is not one of ${known.join(", ")}`);
}

/** YAML has no types, and the painter would pass over a mistyped word in silence. */
export function checkPlan(plan: Plan): void {
  checkKeys(plan, ["look", "seed", "rows", "rooms"], ["dark", "doors", "props", "lights", "pins", "tokens"]);
  const { look, rooms, doors = [], props = [], lights = [], pins = [], tokens = [] } = plan;
  checkOneOf(look, LOOK_NAMES);
  for (const room of Object.values(rooms)) {
    checkKeys(room, ["floors"], ["walls"]);
    checkOneOf(room.walls ?? "built", WALL_STYLES);
    for (const floor of Object.values(room.floors)) checkOneOf(floor, FLOORS);
  }
  for (const door of doors) {
    checkKeys(door, ["is", "at", "side"], []);
    checkOneOf(door.is, DOORS);
    checkOneOf(door.side, SIDES);
  }
  for (const prop of props) {
    checkKeys(prop, ["is", "at"], ["size", "turn", "repeat"]);
    checkOneOf(prop.is, PROPS);
  }
  for (const light of lights) {
    checkKeys(light, ["is", "at"], []);
    checkOneOf(light.is, LIGHTS);
  }
  for (const pin of pins) checkKeys(pin, ["page", "at"], []);
  for (const token of tokens) checkKeys(token, ["actor", "at"], []);

  const { cellAt } = survey(plan);
  const stray = [...lights, ...pins, ...tokens].find(({ at }) => !cellAt(at));
  if (stray) throw new Error(`${JSON.stringify(stray)} is not on a floor`);
}
