import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    projects: [
      { extends: true, test: { name: "plain", include: ["test/{rules,package}/**/*.test.ts"] } },
      // Each worker loads the page's libraries, and bundles and compiles the host and the system, only once.
      { extends: true, test: { name: "road", include: ["test/road/**/*.test.ts"], isolate: false } },
    ],
    setupFiles: ["test/setup.ts"],
    // On two cores it would use one.
    maxWorkers: "100%",
    // The road's tests make much short-lived data, and would spend a tenth of their time collecting it.
    execArgv: ["--min-semi-space-size=64", "--max-semi-space-size=64"],
    testTimeout: 60_000,
    hookTimeout: 300_000,
  },
});
