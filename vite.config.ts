import { reactRouter } from "@react-router/dev/vite";
import { defineConfig } from "vite";
import { storefrontFiles } from "./scripts/storefront-files.js";
import { recoverableRouteScripts } from "./src/web/document/router/recoverable-scripts.js";

/** Chrome 95 is the last for Android 5. */
const BROWSERS = ["chrome95", "firefox98", "safari15.4"];

const STOREFRONT_MODULES = [
  /web\/storefront\/(layout|parts\/cards|screens\/unknown)\/[^?]+$/,
  /web\/storefront\/parts\/(loaders\/or-not-found|cart\/(empty-cart|totals|discount-line))\.tsx?$/,
  /web\/ui\/(carousel|notice|pagination|havana-time|forms\/(checked-form|fields))\.tsx$/,
  /(web\/api\/(accounts|catalog|random-key)|domain\/(store\/limits|search\/threshold))\.ts$/,
];

/**
 * Each file costs a round trip, so what most screens need travels together, with all that it imports.
 * The libraries go apart because they outlive a release in the browser's cache.
 */
const SHARED_CHUNKS = [
  { name: "libraries", test: /node_modules[\\/](react|react-dom|react-router|scheduler)[\\/]/, priority: 1 },
  {
    name: "storefront",
    test: (id: string) => STOREFRONT_MODULES.some((pattern) => pattern.test(id.replaceAll("\\", "/"))),
  },
  {
    name: "purchase",
    test: /[\\/](ui[\\/](dialog|forms[\\/]choice-list)|cart[\\/]line-notes|order[\\/](placed|keep-link|use-order-now)|copy-field|load-checkout|api[\\/]beneficiaries)\.tsx?$/,
  },
];

export default defineConfig(({ command }) => ({
  plugins: [reactRouter(), recoverableRouteScripts(), storefrontFiles(BROWSERS)],
  css: { modules: command === "build" ? { generateScopedName: "[hash:base64:5]" } : {} },
  environments: {
    client: {
      build: {
        target: BROWSERS,
        cssTarget: BROWSERS,
        rollupOptions: {
          checks: { bundlerTimings: false },
          output: { codeSplitting: { groups: SHARED_CHUNKS } },
        },
      },
    },
    ssr: { build: { rollupOptions: { checks: { bundlerTimings: false }, input: "src/web/handler.ts" } } },
  },
}));
