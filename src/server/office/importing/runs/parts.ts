import { and, eq } from "drizzle-orm";
import { IMPORT_PART_BYTES } from "#domain/catalog/imports.ts";
import { type Db, onlyRow } from "#server/platform/database/database.ts";
import { giveWay } from "#server/platform/give-way.ts";
import { type ImportRun, importParts } from "./tables.ts";

export function partCount({ size }: ImportRun): number {
  return Math.ceil(size / IMPORT_PART_BYTES);
}

export async function isWhole(db: Db, run: ImportRun): Promise<boolean> {
  return (await db.$count(importParts, eq(importParts.runId, run.id))) === partCount(run);
}

export async function loadUpload(db: Db, run: ImportRun): Promise<Buffer> {
  const file = Buffer.alloc(run.size);
  for (let number = 0; number < partCount(run); number++) {
    await giveWay();
    const parts = await db
      .select()
      .from(importParts)
      .where(and(eq(importParts.runId, run.id), eq(importParts.number, number)));
    file.write(onlyRow(parts).base64, number * IMPORT_PART_BYTES, "base64");
  }
  return file;
}
