import { resolve } from "node:path";
import { reactRouter } from "@react-router/dev/vite";
import { defineConfig } from "vite";
import { storefrontFiles } from "./scripts/storefront-files.js";
import { lighterRouterBuild } from "./src/web/document/router/lighter-build.js";
import { recoverableRouteScripts } from "./src/web/document/router/recoverable-scripts.js";
import { withoutUnusedRouterFeatures } from "./src/web/document/router/unused-features.js";
import { shortClassNames } from "./src/web/document/short-class-names.js";

/** Chrome 95 is the last for Android 5. */
const BROWSERS = ["chrome95", "firefox98", "safari15.4"];

/** A shared chunk can be the file of one route, whose id ends in a query. It then takes that route's name. */
const STOREFRONT_MODULES = [
  /web\/storefront\/layout\/layout\.tsx\?/,
  /web\/storefront\/(layout|parts\/(cards|destination)|screens\/unknown)\/[^?]+$/,
  /web\/storefront\/parts\/(loaders\/or-not-found|cart\/(empty-cart|totals|discount-line|line-name))\.tsx?$/,
  /web\/ui\/(carousel|notice|pagination|havana-time|forms\/(checked-form|fields))\.tsx$/,
  /(web\/api\/(accounts|catalog|random-key)|domain\/(store\/limits|search\/threshold))\.ts$/,
];
const PURCHASE_MODULES = [
  /web\/storefront\/screens\/cart\/cart\.tsx\?/,
  /web\/storefront\/screens\/order\/(placed|keep-link|use-order-now)\.tsx?$/,
  /web\/storefront\/parts\/(cart\/line-notes|copy-field|order\/order-day)\.tsx$/,
  /web\/storefront\/state\/(cart\/fill-on-server|checkout\/recipients|saved-copies\/save-checkout)\.ts$/,
  /web\/(ui\/(dialog|forms\/choice-list)\.tsx|api\/beneficiaries\.ts)$/,
  /domain\/money\/payment-currency\.ts$/,
];

function anyOf(patterns: RegExp[]): (id: string) => boolean {
  return (id) => patterns.some((pattern) => pattern.test(id.replaceAll("\\", "/")));
}

/**
 * Each file costs a round trip, so what most screens need travels together, with all that it imports.
 * The libraries go apart because they outlive a release in the browser's cache.
 */
const SHARED_CHUNKS = [
  { name: "libraries", test: /node_modules[\\/](react|react-dom|react-router|scheduler)[\\/]/, priority: 1 },
  { name: "storefront", test: anyOf(STOREFRONT_MODULES) },
  { name: "purchase", test: anyOf(PURCHASE_MODULES) },
];

export default defineConfig(({ command }) => ({
  plugins: [
    reactRouter(),
    recoverableRouteScripts(),
    lighterRouterBuild(),
    withoutUnusedRouterFeatures(),
    storefrontFiles(BROWSERS),
  ],
  css: {
    modules:
      command === "build"
        ? { generateScopedName: shortClassNames(resolve(import.meta.dirname, "src/web")) }
        : {},
  },
  // The minifier of styles reads this here, and not from the environment.
  build: { cssTarget: BROWSERS },
  environments: {
    client: {
      build: {
        target: BROWSERS,
        rollupOptions: {
          checks: { bundlerTimings: false },
          output: { codeSplitting: { groups: SHARED_CHUNKS } },
        },
      },
    },
    ssr: { build: { rollupOptions: { checks: { bundlerTimings: false }, input: "src/web/handler.ts" } } },
  },
}));
