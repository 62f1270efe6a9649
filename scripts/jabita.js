import { resolve } from "node:path";
import { prepare } from "./prepare.js";

// npm runs scripts in the checkout, whose .env and ./data are the ones wanted. Typed paths start from INIT_CWD.
const typedIn = process.env.INIT_CWD ?? process.cwd();
for (const name of ["DATA_DIR", "BACKUP_DIR"]) {
  const folder = process.env[name]?.trim();
  if (folder) process.env[name] = resolve(typedIn, folder);
}

await prepare();
/** @type {typeof import("../src/cli/main.ts")} */
const { main } = await import(new URL("../build/cli/main.js", import.meta.url).href);
await main(process.argv.slice(2), typedIn);
