import type { Config } from "#server/platform/config.ts";
import { rootCause } from "#server/platform/outage.ts";
import { describePlace } from "../first-run/real-store-signs.ts";
import { commandLine } from "../system/command-line.ts";
import { checkAddress } from "./address.ts";
import { type Answer, askStore, type NoAnswer } from "./ask-store.ts";
import { checkBackups, newestBackup } from "./backups.ts";
import { checkClock, isSystemInSync, type Witness } from "./clock.ts";
import type { FoundStore } from "./find-store.ts";
import { type Finding, mend, ok, unknown } from "./finding.ts";
import { checkMail } from "./mail.ts";
import { checkApiTrust, checkProxy } from "./proxy.ts";
import type { Records } from "./records.ts";
import type { Findings } from "./report.ts";
import { checkSpace } from "./space.ts";

type Asked = Answer | NoAnswer | null;

const answered = (asked: Asked): Answer | undefined => (asked && "status" in asked ? asked : undefined);

/** A disk that cannot be read must not hide the other findings. */
const orUnknown = (check: Promise<Finding[]>): Promise<Finding[]> =>
  check.catch((error: unknown) => [unknown(`The check failed: ${rootCause(error)}.`)]);

function checkStore(config: Config, store: FoundStore, api: Asked): Finding {
  const place = describePlace(config);
  const init = `"${commandLine("init --email ADDRESS")}"`;
  switch (store.kind) {
    case "none":
      return mend(
        `There is no store in ${place}.`,
        `Check DATA_DIR and DATABASE_URL, or run ${init} or "${commandLine("restore FILE")}".`,
      );
    case "unreadable":
      return mend(
        `The store in ${place} cannot be read: ${store.cause}`,
        config.databaseUrl
          ? "Check DATABASE_URL, and that PostgreSQL is running. After an upgrade, start the store first."
          : "Run this as the store's user, and see that the disk has room. If the data is damaged, restore a backup.",
      );
    case "read":
      return store.records.settings.isDemo
        ? mend(
            "This is the demo, whose orders and gateways are made up.",
            `Set a new DATA_DIR, and an empty database if you use PostgreSQL, and run ${init}.`,
          )
        : ok(`There is a real store in ${place}.`);
    case "behind the API":
      if (answered(api)?.probe) return ok("The API at API_URL answers.");
      return mend(
        `No working API of this release is at API_URL: ${api && "cause" in api ? api.cause : `HTTP ${api?.status}`}.`,
        "Start the API, with a HOST that this machine reaches, or correct API_URL.",
      );
  }
}

async function checkData(
  config: Config,
  records: Records | null,
): Promise<{ findings: Findings; backedUpAt?: number }> {
  if (config.apiUrl) {
    const elsewhere = [unknown(`Run "${commandLine("doctor")}" where the API runs.`)];
    return { findings: { Mail: elsewhere, Backups: elsewhere, Space: elsewhere } };
  }
  const newest = await newestBackup(config.backupDir);
  const [Mail, Backups, Space] = await Promise.all([
    checkMail(config, records),
    orUnknown(checkBackups(config, records, newest)),
    orUnknown(checkSpace(config, newest)),
  ]);
  return { findings: { Mail, Backups, Space }, backedUpAt: newest?.madeAt };
}

export async function examine(config: Config, store: FoundStore): Promise<Findings> {
  const { apiUrl, publicUrl, realStoreSettings } = config;
  const { records = null, isStopped = false } = store.kind === "read" ? store : {};
  const [site, api, data, isInSync] = await Promise.all([
    realStoreSettings.includes("PUBLIC_URL") ? askStore(publicUrl) : null,
    apiUrl ? askStore(apiUrl) : null,
    checkData(config, records),
    isSystemInSync(),
  ]);
  const mark = records?.mark ?? answered(api)?.probe?.store;
  const reached = answered(site);
  const proxy =
    reached && mark && reached.probe?.store === mark
      ? await checkProxy(config, reached)
      : unknown("It can be checked once this store answers at PUBLIC_URL.");
  const apiFaults = apiUrl && mark ? await checkApiTrust(apiUrl) : [];
  const witnesses: Witness[] = [
    { name: "the store's newest record", ahead: records?.ahead.newestRow, kind: "past" },
    { name: "the newest backup", ahead: data.backedUpAt && data.backedUpAt - Date.now(), kind: "past" },
    { name: "the proxy's", ahead: reached?.ahead, kind: "clock" },
    { name: "the API's", ahead: answered(api)?.ahead, kind: "clock" },
    {
      name: "the database server's",
      ahead: config.databaseUrl ? records?.ahead.database : null,
      kind: realStoreSettings.includes("DATABASE_URL") ? "another machine's clock" : "clock",
    },
  ];
  return {
    Store: [checkStore(config, store, api)],
    Address: checkAddress(config, site, { mark, isStopped }),
    Proxy: apiFaults.length > 0 ? apiFaults : [proxy],
    ...data.findings,
    Clock: checkClock(witnesses, isInSync),
  };
}
