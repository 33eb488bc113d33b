import type { Generation } from "../shared/protocol";
import type { Package } from "./packages";

/** The one page. Every address in it is relative, so that it works below a route prefix. */
export function page(generation: Generation, packages: Package[]): string {
  const styles = packages.flatMap(({ route, manifest }, index) =>
    (manifest.styles ?? []).map((style) => {
      const { src, layer = index === 0 ? "system" : "modules" } = typeof style === "string" ? { src: style } : style;
      return `@import "${route}${src}" layer(${layer});`;
    }),
  );
  // With a query string, a chunk that imported its entry script would get a second, empty copy of it.
  const scripts = packages.flatMap(({ route, manifest }) =>
    (manifest.esmodules ?? []).map((path) => `${route}${path}?v=${manifest.version}`),
  );
  return `<!doctype html>
<html lang="en" data-generation="${generation}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Preview</title>
<link rel="icon" href="data:,">
<style>@layer reset, variables, elements, blocks, applications, layouts, system, modules;</style>
<link rel="stylesheet" href="host/host.css">
<style>${styles.join("\n")}</style>
${["host/host.js", ...scripts].map((path) => `<script type="module" src="${path}"></script>`).join("\n")}
</head>
<body class="vtt game"></body>
</html>`;
}

/** Stands in for every picture under Foundry's own `icons/svg/`. */
export const PLACEHOLDER_ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64" width="64" height="64">
<rect width="64" height="64" fill="#33303b"/><path d="M32 12 52 32 32 52 12 32Z" fill="none" stroke="#b9b4c4" stroke-width="4"/></svg>`;
