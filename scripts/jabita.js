import { resolve } from "node:path";
import { prepare } from "./prepare.js";

// npm runs scripts in the checkout, whose .env and ./data are the ones wanted. Typed paths start from INIT_CWD.
const typedIn = process.env.INIT_CWD ?? process.cwd();
if (process.env.DATA_DIR?.trim()) process.env.DATA_DIR = resolve(typedIn, process.env.DATA_DIR.trim());

await prepare();
/** @type {typeof import("../src/cli/main.ts")} */
const { main } = await import(new URL("../build/cli/main.js", import.meta.url).href);
await main(process.argv.slice(2), typedIn);
