import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";

/**
 * The router's build gives Vite a deprecated option, in calls that no setting reaches. Version 8 corrects it but
 * needs Node 22, so the installed files are corrected here.
 */
export function patchEnvOption() {
  const manifest = createRequire(import.meta.url).resolve("@react-router/dev/package.json");
  for (const name of ["dist/vite.js", "dist/cli/index.js"]) {
    const path = manifest.replace(/package\.json$/, name);
    const code = readFileSync(path, "utf8");
    if (code.includes("envFile: false"))
      writeFileSync(path, code.replaceAll("envFile: false", "envDir: false"));
  }
}
