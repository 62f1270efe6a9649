import { and, eq, not, type SQL } from "drizzle-orm";
import type { AdminDiscount, DiscountInput, DiscountTargetName } from "#contract/admin/discounts.ts";
import { WHOLE_PRICE } from "#domain/money/discounts.ts";
import { MAX_DISCOUNTS } from "#domain/store/limits.ts";
import { endOfHavanaDay, startOfHavanaDay } from "#domain/time/havana-time.ts";
import { type Author, changedFields, logChange } from "#server/people/change-log/record.ts";
import type { FieldChange } from "#server/people/change-log/tables.ts";
import { type Db, onlyRow } from "#server/platform/database/database.ts";
import { fieldRefusal, Refusal } from "#server/platform/http/refusal.ts";
import { requireVersion } from "#server/platform/http/versions.ts";
import type { Services } from "#server/platform/services/services.ts";
import { holdMainCurrency } from "../currencies/board.ts";
import { mainCurrencyCode } from "../currencies/read.ts";
import { checkedCodeFields } from "./code-fields.ts";
import { discountLog, discountMessages as messages } from "./messages.ts";
import { describeDiscount, summarizeDiscount } from "./present.ts";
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

/** A voucher belongs to its claim, and is neither shown nor edited here. */
function withId(id: number): SQL | undefined {
  return and(eq(discounts.id, id), not(discounts.isVoucher));
}

function found([row]: DiscountRow[]): DiscountRow {
  if (!row) throw new Refusal(404, messages.notFound);
  return row;
}

async function present(db: Db, services: Services, row: DiscountRow): Promise<AdminDiscount> {
  const usage = (await services.codeUsage(db, [row.id])).get(row.id);
  return { ...summarizeDiscount(services, row, usage), targets: await services.discountTargets(db, row) };
}

function logDiscount(
  tx: Db,
  author: Author,
  deed: keyof typeof discountLog,
  { id, name }: DiscountRow,
  fields?: FieldChange[],
): Promise<void> {
  return logChange(tx, author, {
    area: "discounts",
    recordId: id,
    summary: discountLog[deed](name.es),
    fields,
  });
}

async function checkedValues(
  tx: Db,
  services: Services,
  input: DiscountInput,
  before?: DiscountRow,
): Promise<typeof discounts.$inferInsert> {
  const codeFields = await checkedCodeFields(tx, input, before);
  const { applies_to: appliesTo, kind, value, starts_on, ends_on } = input;
  const targetIds = appliesTo === "cart" ? [] : [...new Set(input.target_ids)].sort((a, b) => a - b);
  if (value === 0 && !codeFields.freeDelivery) throw fieldRefusal("value", messages.zero);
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
    ...codeFields,
  };
}

export async function readDiscount(services: Services, id: number): Promise<DiscountReply> {
  const { db } = services;
  const row = found(await db.select().from(discounts).where(withId(id)));
  return { data: await present(db, services, row), currency: await mainCurrencyCode(db) };
}

export async function createDiscount(
  tx: Db,
  services: Services,
  author: Author,
  input: DiscountInput,
): Promise<number> {
  const currency = await holdMainCurrency(tx, input.currency);
  if ((await tx.$count(discounts, not(discounts.isVoucher))) >= MAX_DISCOUNTS)
    throw new Refusal(422, messages.tooMany);
  const values = await checkedValues(tx, services, input);
  const row = onlyRow(await tx.insert(discounts).values(values).returning());
  const fields = changedFields(null, describeDiscount(await present(tx, services, row), currency));
  await logDiscount(tx, author, "created", row, fields);
  return row.id;
}

export async function replaceDiscount(
  tx: Db,
  services: Services,
  author: Author,
  id: number,
  input: DiscountInput & { version: string },
): Promise<DiscountReply> {
  const currency = await holdMainCurrency(tx, input.currency);
  const isIt = withId(id);
  const stored = found(await tx.select().from(discounts).where(isIt).for("update"));
  const before = await present(tx, services, stored);
  requireVersion(input.version, before);
  const values = await checkedValues(tx, services, input, stored);
  const row = onlyRow(await tx.update(discounts).set(values).where(isIt).returning());
  const data = await present(tx, services, row);
  if (data.version !== before.version) {
    const fields = changedFields(describeDiscount(before, currency), describeDiscount(data, currency));
    await logDiscount(tx, author, "changed", row, fields);
  }
  return { data, currency };
}

export async function deleteDiscount(tx: Db, author: Author, id: number): Promise<void> {
  const row = found(await tx.delete(discounts).where(withId(id)).returning());
  await logDiscount(tx, author, "deleted", row);
}

export async function dropFromDiscounts(tx: Db, author: Author, categoryId: number): Promise<void> {
  const rows = await tx
    .select()
    .from(discounts)
    .where(eq(discounts.appliesTo, "category"))
    .orderBy(discounts.id)
    .for("no key update");
  for (const discount of rows.filter(({ targetIds }) => targetIds.includes(categoryId))) {
    const targetIds = discount.targetIds.filter((id) => id !== categoryId);
    const isStopped = discount.isActive && targetIds.length === 0;
    await tx
      .update(discounts)
      .set({ targetIds, isActive: discount.isActive && !isStopped })
      .where(eq(discounts.id, discount.id));
    await logDiscount(tx, author, isStopped ? "stopped" : "narrowed", discount);
  }
}
