import { execFileSync } from "node:child_process";
import { readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";
import { build } from "vite";
import { patchEnvOption } from "../src/web/document/router/env-option.js";
import { writeShopperManifest } from "../src/web/document/router/shopper-manifest.js";
import { BUILD_STAMP, filesAt, sourceFingerprint } from "./fingerprint.js";
import { fail, root, runTool } from "./run.js";
import { buildServiceWorkers } from "./service-worker.js";

const TEXT_FILE = /\.(js|css|html|svg|json|webmanifest|txt|xml|ico)$/;

/** @param {string} path */
async function precompress(path) {
  const content = await readFile(path);
  const copies = {
    br: await promisify(brotliCompress)(content, { params: { [constants.BROTLI_PARAM_QUALITY]: 11 } }),
    gz: await promisify(gzip)(content, { level: 9 }),
  };
  for (const [suffix, copy] of Object.entries(copies)) {
    if (copy.length < content.length) await writeFile(`${path}.${suffix}`, copy);
  }
}

// Any other value would send React's development build to shoppers.
process.env.NODE_ENV = "production";
const fingerprint = sourceFingerprint();
await rm(BUILD_STAMP, { force: true });

patchEnvOption();
if (!runTool("@react-router/dev", ["build", "--logLevel", "warn"])) fail("The pages did not build.");
const release = await writeShopperManifest(join(root, "build/web/client/assets"));
await buildServiceWorkers(join(root, "build/web/client"), release);
await build({
  root,
  configFile: false,
  publicDir: false,
  logLevel: "warn",
  build: {
    ssr: true,
    outDir: "build/cli",
    target: "node20",
    // The code that starts the database's thread looks for it in its own folder.
    assetsDir: "",
    rolldownOptions: { input: ["src/cli/main.ts", "src/server/platform/database/engine/engine-thread.js"] },
  },
});
// Optimising the engine would take longer than this use of it, and 130 MB more.
execFileSync(
  process.execPath,
  ["--liftoff-only", "scripts/blank-database.js", "build/cli/blank-database.zip"],
  {
    cwd: root,
  },
);
const textFiles = filesAt("build/web/client").filter((file) => TEXT_FILE.test(file));
await Promise.all(textFiles.map((file) => precompress(join(root, file))));

await writeFile(BUILD_STAMP, fingerprint);
