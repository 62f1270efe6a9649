import { createHash } from "node:crypto";
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { build } from "vite";
import { root } from "./run.js";

/**
 * Builds `/sw.js` with the release written in it, so that a new release is a new worker, and a courier's worker.
 * @param {string} clientFolder
 * @param {string} release
 * @returns {Promise<void>}
 */
export async function buildServiceWorkers(clientFolder, release) {
  const names = await readdir(join(clientFolder, "assets"));
  // The manifest may not name the styles, and a change in those is a release too.
  const allFiles = createHash("sha256").update(names.sort().join()).digest("hex").slice(0, 16);
  const workers = [
    ["src/web/worker/main.ts", "sw.js", `// ${allFiles}`],
    ["src/web/admin/dispatch/phone/worker.ts", "courier-sw.js", ""],
  ];
  for (const [input, entryFileNames, postBanner] of workers)
    await build({
      root,
      configFile: false,
      publicDir: false,
      logLevel: "warn",
      define: { BUILT_RELEASE: JSON.stringify(release) },
      build: {
        target: "chrome95",
        outDir: clientFolder,
        emptyOutDir: false,
        rollupOptions: {
          input,
          output: { format: "iife", entryFileNames, postBanner },
        },
      },
    });
}
