import { sql } from "drizzle-orm";
import type PgBoss from "pg-boss";
import type { Db } from "../database/database.ts";
import { remember } from "../memo.ts";

export const MAIL_QUEUE = "mail";

/** The part of a database driver that pg-boss needs. Without values, the text may hold several statements. */
export type RunSql = (text: string, values?: unknown[]) => Promise<{ rows: unknown[] }>;

/** pg-boss's own timers stay off: they write to the database even when there is nothing to do. */
async function bossOn(executeSql: RunSql): Promise<PgBoss> {
  // Loaded on first use, since most commands queue nothing.
  const { default: Boss } = await import("pg-boss");
  return new Boss({ db: { executeSql }, supervise: false, schedule: false });
}

/** pg-boss has a few long statements, which a server then plans once for each connection. */
const statementNames = new Map<string, string>();
const nameOf = (text: string): string => remember(statementNames, text, () => `queue_${statementNames.size}`);

function runOn(db: Db): RunSql {
  return (sql, params = []) =>
    db._.session.prepareQuery({ sql, params }, undefined, nameOf(sql), false).execute() as ReturnType<RunSql>;
}

/** The queue as seen from `db`. */
export function queueOn(db: Db): Promise<PgBoss> {
  return bossOn(runOn(db));
}

let sender: Promise<PgBoss> | undefined;

/** The job commits or rolls back with `tx`. */
export async function addJob(tx: Db, queue: string, data: object, startAfter: number | Date): Promise<void> {
  // One for all, as making it costs more than sending. It is told the database with each job.
  sender ??= bossOn(() => Promise.reject(new Error("A job was sent with no database.")));
  await (await sender).send(queue, data, { startAfter, db: { executeSql: runOn(tx) } });
}

async function isInstalled(run: RunSql): Promise<boolean> {
  const schema = await run("select from pg_namespace where nspname = $1", ["pgboss"]);
  if (schema.rows.length === 0) return false;
  return (await run("select from pgboss.queue where name = $1", [MAIL_QUEUE])).rows.length > 0;
}

/** Makes pg-boss's tables, which live outside the migrations in a schema of their own. */
export async function installQueue(run: RunSql): Promise<void> {
  if (await isInstalled(run)) return;
  const boss = await bossOn(run);
  await boss.start();
  await boss.createQueue(MAIL_QUEUE);
  await boss.stop({ graceful: false });
}

/** Puts back the jobs that were under way when a process died. No live one takes this long. */
export async function recoverAbandonedJobs({ db }: { db: Db }): Promise<void> {
  await db.execute(
    sql`update pgboss.job set state = 'retry' where state = 'active' and started_on < now() - interval '5 minutes'`,
  );
}
