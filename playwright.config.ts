import { defineConfig } from "@playwright/test";
import type { TableOptions } from "./test/browser/support/table";
import { findChromium } from "./tools/chromium";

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
    launchOptions: { executablePath: findChromium(), args: ["--disable-gpu"] },
  },
  projects: [
    { name: "v13", use: { generation: 13 } },
    { name: "v14", use: { generation: 14 } },
  ],
});
