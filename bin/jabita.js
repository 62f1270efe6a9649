#!/usr/bin/env node
import { existsSync } from "node:fs";

const bundle = new URL("../build/cli/main.js", import.meta.url);
if (!existsSync(bundle)) {
  console.error('Jabita is not built yet. Run "npm run build" first.');
  process.exit(1);
}
const { main } = await import(bundle.href);
await main(process.argv.slice(2));
