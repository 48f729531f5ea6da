import { defineConfig } from "vitest/config";
import { packageSource } from "./www/vite.config.ts";

export default defineConfig({
  resolve: { alias: packageSource },
  test: {
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          include: ["{tests,www,pkg}/**/*.test.ts"],
          exclude: ["tests/browser"],
          testTimeout: 60_000,
        },
      },
      {
        extends: true,
        test: {
          name: "browser",
          include: ["tests/browser/**/*.test.ts"],
          globalSetup: "tests/browser/build-app.ts",
          fileParallelism: false,
          testTimeout: 180_000,
          hookTimeout: 120_000,
          expect: { poll: { timeout: 30_000 } },
        },
      },
    ],
  },
});
