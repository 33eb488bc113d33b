import { defineConfig } from "@playwright/test";
import { OUTPUT } from "./test/browser/support/output";
import type { TableOptions } from "./test/browser/support/table";
import { findChromium } from "./tools/chromium";

// Playwright matches these against a test's project, file, title and tags, in that order.
const GENERATIONS_DIFFER = /@generations|host.(behaviour|faults)\.spec|leaks.boot\.spec/;
const QUICK = new RegExp(`^(?!.*@long)(\\s*v14 |.*(${GENERATIONS_DIFFER.source}))`);

export default defineConfig<TableOptions>({
  testDir: "test/browser",
  testMatch: "*.spec.ts",
  // The long suite is all that the quick one leaves out, so between them each test runs once on each generation.
  ...(process.env.SUITE === "quick" && { grep: QUICK }),
  ...(process.env.SUITE === "long" && { grepInvert: QUICK }),
  outputDir: OUTPUT,
  forbidOnly: true,
  // A test often waits on its line, so three keep two cores busy.
  workers: 3,
  timeout: 120_000,
  expect: { timeout: 10_000 },
  reporter: "list",
  use: {
    actionTimeout: 15_000,
    viewport: { width: 1366, height: 768 },
    launchOptions: { executablePath: findChromium(), args: ["--disable-gpu", "--process-per-site"] },
  },
  projects: [
    { name: "v13", use: { generation: 13 } },
    { name: "v14", use: { generation: 14 } },
  ],
});
