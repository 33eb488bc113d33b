import type { Context } from "../../core/windows/shapes";
import type { Toad } from "../models/toad";
import { SKILLS } from "../rules";
import { creatureView, skillView } from "./creature-view";
import { todayView } from "./today";

export function toadView(actor: Toad): Context {
  const { system } = actor;
  const skills = SKILLS.map((key) => ({
    ...skillView(system, key),
    own: system.ownSkill(key),
    changed: system.ownSkill(key) !== system.skills[key].value,
    ticked: system.skills[key].ticked,
  }));
  return { ...creatureView(actor), skills, today: todayView() };
}
