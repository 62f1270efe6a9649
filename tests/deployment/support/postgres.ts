import { execFile } from "node:child_process";
import { randomUUID } from "node:crypto";
import { chown, mkdtemp, rm } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import pg from "pg";
import { afterAll } from "vitest";
import { freePort, missingProgram } from "./programs.ts";

/** PostgreSQL refuses to run as root. */
const NOBODY = process.getuid?.() === 0 ? { uid: 65_534, gid: 65_534 } : undefined;

export interface Cluster {
  port: number;
  /** Gives the URL of a new, empty database. */
  newDatabase(): Promise<string>;
  /** Ends it with no checkpoint and no goodbye, so that the next start must recover from its log. */
  crash(): Promise<void>;
  start(): Promise<void>;
}

export async function query<Row extends object>(
  url: string,
  text: string,
  values?: unknown[],
): Promise<Row[]> {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query<Row>(text, values)).rows;
  } finally {
    await client.end();
  }
}

/** A PostgreSQL server of this test file's own, on loopback. Call it at the top level. */
export async function startCluster(): Promise<Cluster> {
  // Not TMPDIR, which the database's user may be unable to enter.
  const cwd = await mkdtemp("/tmp/jabita-postgres-");
  if (NOBODY) await chown(cwd, NOBODY.uid, NOBODY.gid);
  const port = await freePort();
  const run = async (program: string, ...args: string[]): Promise<void> => {
    await promisify(execFile)(program, ["--pgdata", join(cwd, "data"), ...args], { cwd, ...NOBODY }).catch(
      missingProgram(program, "PostgreSQL 15 or later"),
    );
  };
  const options = `-c port=${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=''`;
  const start = (): Promise<void> => run("pg_ctl", "--log", "log", "--wait", "--options", options, "start");
  const crash = (): Promise<void> => run("pg_ctl", "--mode", "immediate", "stop");
  const urlOf = (name: string): string => `postgres://jabita@127.0.0.1:${port}/${name}`;

  await run(
    "initdb",
    "--username=jabita",
    "--auth=trust",
    "--encoding=UTF8",
    "--locale=C.UTF-8",
    "--no-sync",
  );
  await start();
  afterAll(async () => {
    // A test that failed may have left it stopped.
    await crash().catch(() => {});
    await rm(cwd, { recursive: true, force: true });
  });

  return {
    port,
    start,
    crash,
    async newDatabase() {
      const name = `store_${randomUUID().replaceAll("-", "")}`;
      await query(urlOf("postgres"), `create database ${name}`);
      return urlOf(name);
    },
  };
}
