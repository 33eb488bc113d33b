import { GoodsData, goodsFields } from "./goods";

export class PossessionData extends GoodsData {
  static override defineSchema(): foundry.data.fields.DataSchema {
    return goodsFields("mundane");
  }
}
