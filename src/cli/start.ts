import { setFlagsFromString } from "node:v8";
import { recurringJobs } from "#server/app/jobs.ts";
import { openServices } from "#server/app/services.ts";
import { localUrl, readConfig } from "#server/platform/config.ts";
import { startJobs } from "#server/platform/jobs/recurring.ts";
import { createLog } from "#server/platform/log.ts";
import { OperatorError } from "#server/platform/operator-error.ts";
import { shelfToSearch } from "#server/shopping/rankings/sales-rankings.ts";
import { takeCommands } from "./carry-out.ts";
import { ensureStore } from "./first-run/demo-store.ts";
import { lacksDatabase, refuseIfStoreIsMissing } from "./first-run/real-store-signs.ts";
import { lockFolder } from "./lock/folder-lock.ts";
import { prepareFolders } from "./private-folders.ts";
import { localApi } from "./serve/backend.ts";
import { createListener } from "./serve/listener.ts";
import { claimPort } from "./serve/port.ts";
import { remoteApi } from "./serve/remote-api.ts";
import type { Site } from "./serve/site.ts";
import { type Environment, readEnvironment } from "./system/settings.ts";
import { terminal } from "./system/terminal.ts";

const ANYONE = { language: "es", currencyCode: undefined } as const;

/** The handlers stay: Ctrl+C under npm arrives twice, and the second must not cut the shutdown short. */
function stopSignal(): Promise<void> {
  return new Promise((stop) => {
    for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => stop());
  });
}

async function serveStorefront(apiUrl: string, environment: Environment, site: Site): Promise<void> {
  const port = await claimPort(readConfig(environment));
  const config = readConfig({ ...environment, PORT: String(port.number) });
  port.serve(createListener(remoteApi(apiUrl, config, createLog(config.logLevel)), site), site.upgrade);
  const stopped = stopSignal();
  terminal.out(`Jabita is open at ${localUrl(config.host, config.port)}\n`);
  await stopped;
  await port.close();
}

/** Serves the store until a signal stops it. */
export async function start(loadSite: () => Promise<Site>): Promise<void> {
  // Left alone, the heap grows fourfold between collections, and a large import takes the store past 1 GB.
  setFlagsFromString("--heap-growing-percent=10");
  const environment = await readEnvironment();
  const wanted = readConfig(environment);
  if (wanted.apiUrl) return serveStorefront(wanted.apiUrl, environment, await loadSite());
  await prepareFolders(wanted);
  const lock = wanted.databaseUrl ? undefined : await lockFolder(wanted.dataDir, "store");
  if (lock?.kind === "store") {
    throw new OperatorError(
      `Jabita is already running on ${wanted.dataDir} (process ${lock.pid}). Stop it, or set another DATA_DIR.`,
    );
  }
  try {
    if (lacksDatabase(wanted)) await refuseIfStoreIsMissing(wanted);
    const port = await claimPort(wanted);
    const config = readConfig({ ...environment, PORT: String(port.number) });
    const services = await openServices(config);
    try {
      await ensureStore(services, terminal);
      // The first shopper must not wait for the catalogue, nor the first search for its index.
      const [site] = await Promise.all([loadSite(), shelfToSearch(services, ANYONE)]);
      port.serve(createListener(localApi(services), site), site.upgrade);
      const stopped = stopSignal();
      const finishCommands = lock && takeCommands(lock, services);
      terminal.out(`Jabita is open at ${localUrl(config.host, config.port)}\n`);
      const stopJobs = startJobs(recurringJobs, services);
      await Promise.race([stopped, services.databaseCrashed ?? stopped]);
      await Promise.all([port.close(), finishCommands?.(), stopJobs()]);
    } finally {
      await services.close();
    }
  } finally {
    await lock?.release();
  }
}
