import { itemFields } from "../../core/foundry/fields";
import { PowerData, powerFields } from "./power";

export class SkillData extends PowerData {
  static override defineSchema(): foundry.data.fields.DataSchema {
    return { ...itemFields(), ...powerFields({ magical: false }) };
  }
}
