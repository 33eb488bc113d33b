import { template } from "../system";

let partials: Promise<unknown> = Promise.resolve();

/** Starts loading `templates/<folder>/partials/<name>.hbs` as `dt-<name>`. The first render waits; boot does not. */
export function loadPartials(files: string[]): void {
  const named = files.map((file) => {
    const [, folder = "", name = ""] = /([^/]+)\/partials\/([^/]+)\.hbs$/.exec(file) ?? [];
    return [`dt-${name}`, template(`${folder}/partials/${name}`)] as const;
  });
  partials = foundry.applications.handlebars.loadTemplates(Object.fromEntries(named));
}

export function partialsLoaded(): Promise<unknown> {
  return partials;
}

export async function renderTemplate(name: string, view: object): Promise<string> {
  await partials;
  return foundry.applications.handlebars.renderTemplate(template(name), { ...view });
}
