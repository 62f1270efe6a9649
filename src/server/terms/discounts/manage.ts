import { eq } from "drizzle-orm";
import type { AdminDiscount, DiscountInput, DiscountTargetName } from "#contract/admin/discounts.ts";
import { WHOLE_PRICE } from "#domain/money/discounts.ts";
import { MAX_DISCOUNTS } from "#domain/store/limits.ts";
import { endOfHavanaDay, startOfHavanaDay } from "#domain/time/havana-time.ts";
import { type Author, changedFields, logChange } from "#server/people/change-log/record.ts";
import { type Db, onlyRow } from "#server/platform/database/database.ts";
import { fieldRefusal, Refusal } from "#server/platform/http/refusal.ts";
import { requireVersion } from "#server/platform/http/versions.ts";
import type { Services } from "#server/platform/services/services.ts";
import { holdMainCurrency } from "../currencies/board.ts";
import { readCurrencies } from "../currencies/read.ts";
import { discountMessages as messages } from "./admin-messages.ts";
import { describeDiscount, summarizeDiscount } from "./present-admin.ts";
import { type DiscountRow, discounts } from "./tables.ts";

declare module "#server/platform/services/services.ts" {
  interface Services {
    /** The names of those of a discount's products or categories that still exist. */
    discountTargets(
      db: Db,
      discount: Pick<DiscountRow, "appliesTo" | "targetIds">,
    ): Promise<DiscountTargetName[]>;
  }
}

export interface DiscountReply {
  data: AdminDiscount;
  currency: string;
}

function found([row]: DiscountRow[]): DiscountRow {
  if (!row) throw new Refusal(404, messages.notFound);
  return row;
}

async function present(db: Db, services: Services, row: DiscountRow): Promise<AdminDiscount> {
  return { ...summarizeDiscount(row, services.now()), targets: await services.discountTargets(db, row) };
}

async function checkedValues(
  tx: Db,
  services: Services,
  input: DiscountInput,
): Promise<Omit<DiscountRow, "id">> {
  const { applies_to: appliesTo, kind, value, starts_on, ends_on } = input;
  const targetIds = appliesTo === "cart" ? [] : [...new Set(input.target_ids)].sort((a, b) => a - b);
  if (value === 0) throw fieldRefusal("value", messages.zero);
  if (kind === "percent" && value > WHOLE_PRICE) throw fieldRefusal("value", messages.overWhole);
  if (kind === "percent" && value === WHOLE_PRICE && appliesTo === "category" && input.is_active)
    throw fieldRefusal("value", messages.freeCategory);
  if (starts_on && ends_on && ends_on < starts_on) throw fieldRefusal("ends_on", messages.endsFirst);
  if (appliesTo !== "cart" && targetIds.length === 0)
    throw fieldRefusal("target_ids", messages.noTargets[appliesTo]);
  if ((await services.discountTargets(tx, { appliesTo, targetIds })).length < targetIds.length)
    throw fieldRefusal("target_ids", messages.goneTarget);
  return {
    name: input.name,
    description: input.description,
    appliesTo,
    targetIds,
    kind,
    value,
    minimumOrder: input.minimum_order ?? 0,
    startsAt: starts_on ? startOfHavanaDay(starts_on) : null,
    endsAt: ends_on ? endOfHavanaDay(ends_on) : null,
    isActive: input.is_active,
  };
}

export async function readDiscount(services: Services, id: number): Promise<DiscountReply> {
  const { db } = services;
  const row = found(await db.select().from(discounts).where(eq(discounts.id, id)));
  return { data: await present(db, services, row), currency: (await readCurrencies(db)).main.code };
}

export async function createDiscount(
  tx: Db,
  services: Services,
  author: Author,
  input: DiscountInput,
): Promise<DiscountReply> {
  const currency = await holdMainCurrency(tx, input.currency);
  if ((await tx.$count(discounts)) >= MAX_DISCOUNTS) throw new Refusal(422, messages.tooMany);
  const row = onlyRow(
    await tx
      .insert(discounts)
      .values(await checkedValues(tx, services, input))
      .returning(),
  );
  const data = await present(tx, services, row);
  const fields = changedFields(null, describeDiscount(data, currency));
  await logChange(tx, author, {
    area: "discounts",
    recordId: row.id,
    summary: messages.created(row.name.es),
    fields,
  });
  return { data, currency };
}

export async function replaceDiscount(
  tx: Db,
  services: Services,
  author: Author,
  id: number,
  input: DiscountInput & { version: string },
): Promise<DiscountReply> {
  const currency = await holdMainCurrency(tx, input.currency);
  const isIt = eq(discounts.id, id);
  const before = await present(
    tx,
    services,
    found(await tx.select().from(discounts).where(isIt).for("update")),
  );
  requireVersion(input.version, before);
  const row = onlyRow(
    await tx
      .update(discounts)
      .set(await checkedValues(tx, services, input))
      .where(isIt)
      .returning(),
  );
  const data = await present(tx, services, row);
  if (data.version !== before.version) {
    const fields = changedFields(describeDiscount(before, currency), describeDiscount(data, currency));
    await logChange(tx, author, {
      area: "discounts",
      recordId: id,
      summary: messages.changed(row.name.es),
      fields,
    });
  }
  return { data, currency };
}

export async function deleteDiscount(tx: Db, author: Author, id: number): Promise<void> {
  const row = found(await tx.delete(discounts).where(eq(discounts.id, id)).returning());
  await logChange(tx, author, { area: "discounts", recordId: id, summary: messages.deleted(row.name.es) });
}
