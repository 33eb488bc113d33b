import { defineConfig } from "@playwright/test";
import which from "which";
import type { TableOptions } from "./test/browser/support/table";
import { findChromium } from "./tools/chromium";

// The headless shell builds no browser window around each tab, which halves the cost of a test.
const shell = process.env.CHROMIUM ? null : which.sync("chromium-headless-shell", { nothrow: true });

export default defineConfig<TableOptions>({
  testDir: "test/browser",
  testMatch: "*.spec.ts",
  forbidOnly: true,
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 10_000 },
  reporter: "list",
  use: {
    actionTimeout: 15_000,
    viewport: { width: 1366, height: 768 },
    launchOptions: { executablePath: shell ?? findChromium(), args: ["--disable-gpu"] },
  },
  projects: [
    { name: "v13", use: { generation: 13 } },
    { name: "v14", use: { generation: 14 } },
  ],
});
