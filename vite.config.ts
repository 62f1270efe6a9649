import { reactRouter } from "@react-router/dev/vite";
import { defineConfig } from "vite";

/** Chrome 95 is the last for Android 5. */
const BROWSERS = ["chrome95", "firefox98", "safari15.4"];

export default defineConfig(({ command }) => ({
  plugins: [reactRouter()],
  css: { modules: command === "build" ? { generateScopedName: "[hash:base64:5]" } : {} },
  environments: {
    client: { build: { target: BROWSERS, cssTarget: BROWSERS } },
    ssr: { build: { rollupOptions: { input: "src/web/handler.ts" } } },
  },
}));
