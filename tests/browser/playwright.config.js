import { defineConfig } from "@playwright/test";

export default defineConfig({
  outputDir: "../../build/browser-results",
  // That one needs the first release to be built: ./dev test upgrade.
  testIgnore: process.env.TENFOOT_UPGRADE ? [] : ["upgrade.spec.js"],
  reporter: "list",
  fullyParallel: true,
  workers: 2,
  // WebGL is drawn in software here, and a busy machine manages only a few frames a second.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: {
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    isMobile: true,
    serviceWorkers: "block",
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: process.env.TENFOOT_CHROMIUM,
      args: [
        "--use-angle=swiftshader",
        "--enable-unsafe-swiftshader",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--disable-quic",
      ],
    },
  },
});
