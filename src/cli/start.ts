import { localUrl, readConfig } from "#server/platform/config.ts";
import { OperatorError } from "#server/platform/operator-error.ts";
import { openServices } from "#server/services.ts";
import { createEmptyStore, hasStore } from "#server/settings/create-store.ts";
import { lockFolder } from "./lock/folder-lock.ts";
import { createListener } from "./serve/listener.ts";
import { claimPort } from "./serve/port.ts";
import type { Site } from "./serve/site.ts";
import { prepareDataDir, readEnvironment } from "./settings.ts";

/** The handlers stay: Ctrl+C under npm arrives twice, and the second must not cut the shutdown short. */
function stopSignal(): Promise<void> {
  return new Promise((stop) => {
    for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => stop());
  });
}

/** Serves the store until a signal stops it. */
export async function start(loadSite: () => Promise<Site>): Promise<void> {
  const environment = await readEnvironment();
  const wanted = readConfig(environment);
  await prepareDataDir(wanted.dataDir);
  const lock = wanted.databaseUrl ? undefined : await lockFolder(wanted.dataDir, "store");
  if (lock?.kind === "store") {
    throw new OperatorError(
      `Jabita is already running on ${wanted.dataDir} (process ${lock.pid}). Stop it, or set another DATA_DIR.`,
    );
  }
  try {
    const port = await claimPort(wanted);
    const config = readConfig({ ...environment, PORT: String(port.number) });
    const services = await openServices(config);
    try {
      if (!(await hasStore(services.db))) await services.db.transaction(createEmptyStore);
      port.serve(createListener(services, await loadSite()));
      const stopped = stopSignal();
      console.log(`Jabita is open at ${localUrl(config.host, config.port)}`);
      await stopped;
      await port.close();
    } finally {
      await services.close();
    }
  } finally {
    await lock?.release();
  }
}
