import { asData, type Data } from "../../shared/data";
import { formGroup, h, select } from "../core/dom";
import type { Document } from "../documents/document";
import type { Operation } from "../documents/operations";
import { DialogV2 } from "./dialog";

export async function createDialog(
  Class: typeof Document,
  data: Data,
  operation: Operation,
  only?: string[],
): Promise<unknown> {
  const types = Class.TYPES.filter((type) => type !== "base" && (!only || only.includes(type)));
  const labels = Object.fromEntries(types.map((type) => [type, Class.defaultName({ type })]));
  const title = `Create ${Class.documentName}`;
  const content = h(
    "div",
    {},
    formGroup("Name", h("input", { type: "text", name: "name", autofocus: true })),
    types.length > 0 && formGroup("Type", select({ name: "type" }, labels, data.type)),
  );
  const answer = await DialogV2.input({ window: { title }, content, ok: { label: title } });
  if (!answer) return null;
  const { name, type } = asData(answer);
  return Class.create(
    { ...data, type, name: String(name).trim() || Class.defaultName({ type }) },
    { renderSheet: true, ...operation },
  );
}
