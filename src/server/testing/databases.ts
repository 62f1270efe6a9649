import { randomUUID } from "node:crypto";
import { cpSync } from "node:fs";
import { join } from "node:path";
import pg from "pg";

/** Set it to run the API tests on a PostgreSQL server. Its user must be allowed to create databases. */
const serverUrl = process.env.TEST_DATABASE_URL;

export interface TestDatabase {
  /** The DATABASE_URL setting, when tests run on a server. */
  url: string | undefined;
  drop(): Promise<void>;
}

async function onServer(statement: string): Promise<void> {
  const client = new pg.Client(serverUrl);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** An empty database: a new one on the server, or a copy of the embedded template, which is slow to create. */
export async function createTestDatabase(dataDir: string, templateDir: string): Promise<TestDatabase> {
  if (!serverUrl) {
    cpSync(join(templateDir, "database"), join(dataDir, "database"), { recursive: true });
    return { url: undefined, drop: async () => {} };
  }
  const name = `jabita_test_${randomUUID().replaceAll("-", "")}`;
  await onServer(`create database ${name}`);
  const url = new URL(serverUrl);
  url.pathname = name;
  return { url: url.href, drop: () => onServer(`drop database ${name} with (force)`) };
}
