import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { chromium } from "@playwright/test";
import which from "which";

// The headless shell builds no browser window around each tab, which halves the cost of a test.
const SHELL = "chromium-headless-shell";
const COMMANDS = [SHELL, "chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];

function installed(): string | undefined {
  const onPath = COMMANDS.map((command) => which.sync(command, { nothrow: true }));
  return [...onPath, chromium.executablePath()].find((file): file is string => file !== null && existsSync(file));
}

function install(): void {
  console.log("The browser tests need Chromium, so it is being installed.");
  if (existsSync("/etc/debian_version") && process.getuid?.() === 0) {
    execFileSync("apt-get", ["update"], { stdio: "inherit" });
    execFileSync("apt-get", ["install", "--yes", "chromium", SHELL], { stdio: "inherit" });
  } else {
    const playwright = createRequire(import.meta.url).resolve("@playwright/test/cli");
    execFileSync(process.execPath, [playwright, "install", "--no-shell", "chromium"], { stdio: "inherit" });
  }
}

/** The browser that `CHROMIUM` names, or one already on this machine, or else a newly installed one. */
export function findChromium(): string {
  const chosen = process.env.CHROMIUM;
  if (chosen) {
    const file = which.sync(chosen, { nothrow: true });
    if (!file) throw new Error(`CHROMIUM is set to "${chosen}", which is not a program.`);
    return file;
  }
  if (!installed()) install();
  const file = installed();
  if (!file) throw new Error("Chromium could not be installed. Set CHROMIUM to the path of Chromium or Chrome.");
  return file;
}
