import sharp from "sharp";
import { Stage } from "./bench/stage";
import { reportFailure } from "./report";

interface Shot {
  name: keyof typeof bench.pictures;
  theme: "light" | "dark";
  tab?: string;
  /** Without it, the picture is of the whole screen. */
  crop?: string;
}

const SHOTS: Shot[] = [
  { name: "toad", theme: "light" },
  { name: "dog", theme: "dark" },
  { name: "fight", theme: "dark", tab: "combat" },
  { name: "referee", theme: "light", crop: "#dt-referee" },
];

async function take(stage: Stage, { name, theme, tab = "chat", crop }: Shot): Promise<void> {
  const page = await stage.join(await stage.open("sample"));
  await page.evaluate((theme) => bench.host.game.settings.set("core", "previewTheme", theme), theme);
  await page.locator(`#sidebar-tabs [data-tab="${tab}"]`).click();
  await page.mouse.move(0, 0);
  await page.evaluate((name) => bench.pictures[name](), name);
  await page.evaluate(() => bench.host.preview.idle());
  // Cards and the tracker redraw on timers of their own, and the icons load after that.
  await page.waitForTimeout(1000);

  const path = `docs/images/${name}.png`;
  const picture = await (crop ? page.locator(crop) : page).screenshot({ animations: "disabled" });
  await sharp(picture).png({ palette: true }).toFile(path);
  await page.close();
  console.log(`Wrote ${path}.`);
}

await reportFailure(() =>
  Stage.run(async (stage) => {
    for (const shot of SHOTS) await take(stage, shot);
  }),
);
