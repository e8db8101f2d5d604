export default {
  testMatch: ["**/__tests__/**/*.test.js"],
  extensionsToTreatAsEsm: [".ts"],
  transform: { "\\.c?ts$": "./__tests__/support/strip-types.js" },
  globalSetup: "./scripts/bundle-for-tests.js",
  setupFilesAfterEnv: ["./__tests__/support/clean-up.js"],
  modulePathIgnorePatterns: ["<rootDir>/.stryker-tmp"],
  testTimeout: 120_000,
  maxWorkers: "100%",
};
