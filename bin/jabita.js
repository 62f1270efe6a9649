#!/usr/bin/env node
import { existsSync } from "node:fs";

// React picks its build when it loads, so this comes before any import of it.
process.env.NODE_ENV = "production";

const bundle = new URL("../build/cli/main.js", import.meta.url);
if (!existsSync(bundle)) {
  console.error('Jabita is not built yet. Run "npm run build" first.');
  process.exit(1);
}
const { main } = await import(bundle.href);
await main(process.argv.slice(2));
