import { cp, mkdtemp } from "node:fs/promises";
import { join } from "node:path";
import { sql, TransactionRollbackError } from "drizzle-orm";
import { integer, pgTable } from "drizzle-orm/pg-core";
import { afterAll, beforeEach, expect, inject, test } from "vitest";
import type { Db } from "./database.ts";
import { openEmbedded } from "./embedded.ts";
import { prepared } from "./prepared.ts";
import { letReadsIn } from "./sole-connection.ts";

const folder = await mkdtemp(join(inject("storesDir"), "sole-"));
await cp(join(inject("templateDir"), "database"), folder, { recursive: true });
const { db, close } = await openEmbedded(folder);
afterAll(close);

const tableOf = (name: string) => pgTable(name, { id: integer(), value: integer() });
const [copied, written, untouched] = [tableOf("copied"), tableOf("written"), tableOf("untouched")];
const valueIn = async (on: Db, table: typeof copied) => (await on.select().from(table))[0]?.value;
const readCopied = prepared((on) => on.select().from(copied));

beforeEach(async () => {
  for (const name of ["copied", "written", "untouched"])
    await db.execute(
      sql.raw(`drop table if exists ${name};
        create table ${name} (id int primary key, value int unique deferrable initially deferred);
        insert into ${name} values (1, 1)`),
    );
});

test("nobody's statement falls inside another's transaction, however many come together", async () => {
  async function add(tx: Db): Promise<void> {
    await tx.update(written).set({ value: Number(await valueIn(tx, written)) + 1 });
  }
  const undone = async (tx: Db) => add(tx).then(() => (tx as never as { rollback(): void }).rollback());
  const results = await Promise.allSettled(
    Array.from({ length: 20 }, () => [
      db.transaction(add),
      db.transaction(undone),
      db.update(untouched).set({ value: sql`value + 1` }),
    ]).flat(),
  );
  expect(results.filter(({ status }) => status === "rejected")).toHaveLength(20);
  expect([await valueIn(db, written), await valueIn(db, untouched)]).toEqual([21, 21]);
});

test("a commit that fails is reported, and does not undo the transaction after it", async () => {
  const [clash, next] = await Promise.allSettled([
    db.transaction((tx) => tx.insert(written).values({ id: 2, value: 1 })),
    db.transaction(async (tx) => {
      for (const value of [5, 6, 7]) await tx.update(untouched).set({ value: sql`value + ${value}` });
    }),
  ]);
  expect([clash, next]).toMatchObject([{ reason: { cause: { code: "23505" } } }, { status: "fulfilled" }]);
  expect([await db.$count(written), await valueIn(db, untouched)]).toEqual([1, 19]);
});

test.each([
  ["commits", 2],
  ["rolls back", 1],
])("reads pass a long transaction and see none of its writes, until it %s", async (end, value) => {
  await readCopied(db);
  let waiting: Promise<unknown[]> | undefined;
  const long = db.transaction(async (tx) => {
    await letReadsIn(tx, copied);
    for (const table of [copied, written]) await tx.update(table).set({ value: 2 });
    waiting = Promise.all([
      valueIn(db, written),
      db.execute(sql`with raised as (update untouched set value = 9 returning id) select from raised`),
    ]);
    expect([await valueIn(db, untouched), await valueIn(db, copied)]).toEqual([1, 1]);
    expect([await readCopied(db), await readCopied(tx)]).toMatchObject([[{ value: 1 }], [{ value: 2 }]]);
    if (end === "rolls back") tx.rollback();
  });
  await (end === "commits" ? long : expect(long).rejects.toThrow(TransactionRollbackError));
  expect((await waiting)?.[0]).toBe(value);
  expect([await readCopied(db), await valueIn(db, untouched)]).toMatchObject([[{ value }], 9]);
});

test("a read that fails spoils no long transaction, nor does one that has failed spoil a read", async () => {
  let [broken, late]: Promise<unknown>[] = [];
  await db.transaction(async (tx) => {
    await letReadsIn(tx);
    broken = db.execute(sql`select 1 / 0`).catch(({ cause }) => cause.code);
    await valueIn(db, untouched);
    await tx.update(written).set({ value: 2 });
  });
  const failing = db.transaction(async (tx) => {
    await letReadsIn(tx);
    await tx.execute(sql`select 1 / 0`).finally(() => {
      late = valueIn(db, written);
    });
  });
  await expect(failing).rejects.toThrow();
  expect([await broken, await late]).toEqual(["22012", 2]);
});
