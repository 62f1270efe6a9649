import { eq } from "drizzle-orm";
import type { FloatInput, TillEntryInput } from "#contract/admin/till.ts";
import { showMoney } from "#domain/money/money.ts";
import { logChange, type TeamAuthor } from "#server/people/change-log/record.ts";
import type { FieldChange } from "#server/people/change-log/tables.ts";
import type { Db } from "#server/platform/database/database.ts";
import { fieldRefusal, Refusal } from "#server/platform/http/refusal.ts";
import { lockDay, mayChange } from "./access.ts";
import { cashCurrencies, requireCurrencies } from "./currencies.ts";
import { ENTRY_NAMES, tillChanges, tillMessages } from "./messages.ts";
import { readDay, type TillDay } from "./read-day.ts";
import { type TillEntryRow, tillEntries } from "./tables.ts";

/** Each write gives the day that it changed. */

type Values = Pick<TillEntryRow, "day" | "kind" | "amount" | "currency"> & Partial<TillEntryRow>;

async function insert(tx: Db, { user, at }: TeamAuthor, values: Values): Promise<void> {
  await tx.insert(tillEntries).values({ ...values, recordedByName: user.name, createdAt: at });
}

async function markVoided(tx: Db, { user, at }: TeamAuthor, id: number): Promise<void> {
  await tx.update(tillEntries).set({ voidedByName: user.name, voidedAt: at }).where(eq(tillEntries.id, id));
}

function describe(entry: Values, person: { name: string } | null | undefined): string {
  return [showMoney(entry), person?.name, entry.reason].filter(Boolean).join(" · ");
}

/** The float that it replaces is voided, so the change can be seen. */
export async function setFloat(tx: Db, author: TeamAuthor, input: FloatInput): Promise<string> {
  const till = await readDay(tx, await lockDay(tx, author, input.day));
  const { day } = till;
  requireCurrencies("amounts", input.amounts, await cashCurrencies(tx, till));
  const fields: FieldChange[] = [];
  for (const sum of input.amounts) {
    const old = till.entries.find(
      ({ kind, currency, voidedAt }) => kind === "float" && currency === sum.currency && !voidedAt,
    );
    if (old?.amount === sum.amount) continue;
    if (!mayChange(author, till.closes)) throw new Refusal(403, tillMessages.closedOver);
    if (old) await markVoided(tx, author, old.id);
    await insert(tx, author, { ...sum, day, kind: "float" });
    fields.push({ field: ENTRY_NAMES.float, from: old ? showMoney(old) : null, to: showMoney(sum) });
  }
  if (fields.length > 0)
    await logChange(tx, author, { area: "till", summary: tillChanges.float(day), fields });
  return day;
}

function whoHandsIn(
  { figures }: TillDay,
  author: TeamAuthor,
  input: TillEntryInput,
): { id: number; name: string } {
  const person = figures.takings.find(
    ({ person, method, currency }) =>
      method === "cash" && currency === input.currency && person?.id === input.person_id,
  )?.person;
  if (!person) throw fieldRefusal("person_id", tillMessages.tookNoCash);
  if (person.id === author.user.id) throw fieldRefusal("person_id", tillMessages.ownHandIn);
  return person;
}

export async function addEntry(tx: Db, author: TeamAuthor, input: TillEntryInput): Promise<string> {
  const { kind, amount, currency, reason } = input;
  if (kind !== "hand_in" && amount === 0) throw fieldRefusal("amount", tillMessages.zero);
  if (kind !== "hand_in" && !reason) throw fieldRefusal("reason", tillMessages.noReason);
  const till = await readDay(tx, await lockDay(tx, author, input.day));
  requireCurrencies("currency", [input], await cashCurrencies(tx, till));
  const person = kind === "hand_in" ? whoHandsIn(till, author, input) : undefined;
  const values = { day: till.day, kind, amount, currency, reason, personId: person?.id };
  await insert(tx, author, values);
  const fields = [{ field: ENTRY_NAMES[kind], from: null, to: describe(values, person) }];
  await logChange(tx, author, { area: "till", summary: tillChanges.noted(till.day), fields });
  return till.day;
}

export async function voidEntry(tx: Db, author: TeamAuthor, id: number): Promise<string> {
  const [found] = await tx.select({ day: tillEntries.day }).from(tillEntries).where(eq(tillEntries.id, id));
  if (!found) throw new Refusal(404, tillMessages.unknownEntry);
  const { day, entries, closes } = await readDay(tx, await lockDay(tx, author, found.day));
  const entry = entries.find((each) => each.id === id && !each.voidedAt);
  if (!entry) return day;
  if (!mayChange(author, closes, entry)) throw new Refusal(403, tillMessages.closedOver);
  await markVoided(tx, author, id);
  const fields = [{ field: ENTRY_NAMES[entry.kind], from: describe(entry, entry.person), to: null }];
  await logChange(tx, author, { area: "till", summary: tillChanges.voided(day), fields });
  return day;
}
