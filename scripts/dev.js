import { createServer as createHttpServer } from "node:http";
import { patchEnvOption } from "../src/web/document/router/env-option.js";
import { install } from "./prepare.js";
import { root } from "./run.js";

await install();
patchEnvOption();
const { createServer, createServerModuleRunner } = await import("vite");

// Hot reload's socket shares the store's port: the store passes it every upgrade request.
const upgrades = createHttpServer();
const vite = await createServer({
  root,
  appType: "custom",
  server: { middlewareMode: true, hmr: { server: upgrades } },
});
const pages = createServerModuleRunner(vite.environments.ssr, { hmr: false });
// The server's code is loaded once, by a runner of its own: a change to it needs a restart.
const server = createServerModuleRunner(vite.environments.ssr, { hmr: false });

// The router's plugin starts a second Vite, whose handler would end the process before the database closes.
process.removeAllListeners("SIGTERM");

/** @type {typeof import("../src/cli/dev.ts")} */
const { startWithSite } = await server.import("/src/cli/dev.ts");
await startWithSite({
  middleware: vite.middlewares,
  upgrade: (...args) => void upgrades.emit("upgrade", ...args),
  handlePage: async (request, host) => (await pages.import("/src/web/handler.ts")).handlePage(request, host),
});
