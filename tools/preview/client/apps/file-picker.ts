import { asData } from "../../shared/data";
import { formGroup, h } from "../core/dom";
import { DialogV2 } from "./dialog";

/** The preview has no files to browse, so it asks for a path. */
export class FilePicker {
  constructor(readonly options: { current?: string; callback?: (path: string) => unknown } = {}) {}

  static get implementation(): typeof FilePicker {
    return FilePicker;
  }

  browse(): Promise<void> {
    const { current, callback } = this.options;
    const content = h("div", {}, formGroup("Image path", h("input", { type: "text", name: "path", value: current })));
    void DialogV2.input({ window: { title: "Choose an image" }, classes: ["file-picker"], content }).then((answer) => {
      const { path } = asData(answer);
      if (typeof path === "string") callback?.(path);
    });
    return Promise.resolve();
  }
}
