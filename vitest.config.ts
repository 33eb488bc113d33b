import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/{rules,road,package}/**/*.test.ts"],
    setupFiles: ["test/seed.ts"],
    // On two cores it would use one.
    maxWorkers: "100%",
    testTimeout: 60_000,
    hookTimeout: 300_000,
  },
});
