import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { delimiter, join } from "node:path";
import pg from "pg";

const DEBIAN_VERSIONS = "/usr/lib/postgresql";
const NOBODY = { uid: 65_534, gid: 65_534 };

export interface Postgres {
  /** The URL of a new, empty database. */
  createDatabase(): Promise<string>;
  stop(): Promise<void>;
}

export async function runSql(url: string, statements: string[]): Promise<void> {
  const client = new pg.Client(url);
  await client.connect();
  try {
    for (const statement of statements) await client.query(statement);
  } finally {
    await client.end();
  }
}

function findPrograms(): string {
  const versions = existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS).reverse() : [];
  const folder = [
    ...(process.env.PATH ?? "").split(delimiter),
    ...versions.map((version) => join(DEBIAN_VERSIONS, version, "bin")),
  ].find((candidate) => existsSync(join(candidate, "initdb")));
  if (!folder) throw new Error("Install PostgreSQL 15 or later, or set BENCH_DATABASE_URL.");
  return folder;
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** Every setting but its address is the default. */
async function startCluster(): Promise<{ url: string; stop(): void }> {
  const programs = findPrograms();
  // PostgreSQL refuses to run as root, and its user may be unable to enter TMPDIR.
  const user = process.getuid?.() === 0 ? NOBODY : undefined;
  const cwd = mkdtempSync("/tmp/jabita-bench-");
  if (user) chownSync(cwd, user.uid, user.gid);
  const run = (program: string, ...flags: string[]): unknown =>
    execFileSync(join(programs, program), ["--pgdata=data", ...flags], { cwd, ...user });
  const port = await freePort();
  run("initdb", "--username=jabita", "--auth=trust", "--encoding=UTF8", "--locale=C.UTF-8", "--no-sync");
  const address = `-c port=${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=''`;
  run("pg_ctl", "--log=log", "--wait", "--options", address, "start");
  return {
    url: `postgres://jabita@127.0.0.1:${port}/postgres`,
    stop() {
      run("pg_ctl", "--mode=immediate", "stop");
      rmSync(cwd, { recursive: true });
    },
  };
}

/** The server that BENCH_DATABASE_URL names, or one of its own. Only databases that it made are touched. */
export async function openPostgres(): Promise<Postgres> {
  const given = process.env.BENCH_DATABASE_URL;
  const server = given ? { url: given, stop: undefined } : await startCluster();
  const made: string[] = [];
  return {
    async createDatabase() {
      const name = `jabita_bench_${randomUUID().slice(0, 8)}`;
      await runSql(server.url, [`create database ${name}`]);
      made.push(name);
      return Object.assign(new URL(server.url), { pathname: name }).href;
    },
    async stop() {
      if (server.stop) server.stop();
      else
        await runSql(
          server.url,
          made.map((name) => `drop database ${name} with (force)`),
        );
    },
  };
}
