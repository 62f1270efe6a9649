import type { CloseInput } from "#contract/admin/till.ts";
import { showMoney } from "#domain/money/money.ts";
import { differenceText } from "#domain/till/difference.ts";
import { type Count, countOf, hasShortfall } from "#domain/till/figures.ts";
import {
  changedFields,
  type Described,
  logChange,
  type TeamAuthor,
} from "#server/people/change-log/record.ts";
import type { Db } from "#server/platform/database/database.ts";
import { fieldRefusal, Refusal } from "#server/platform/http/refusal.ts";
import { lockDay } from "./access.ts";
import { cashCurrencies, figuresToCount, requireCurrencies } from "./currencies.ts";
import { tillChanges, tillMessages } from "./messages.ts";
import { readDay, type TillDay, versionOfDay } from "./read-day.ts";
import { tillCloses } from "./tables.ts";

function requireAsSeen(till: TillDay, seen: string): void {
  if (seen === versionOfDay(till)) return;
  const unseen = till.closes[Number.parseInt(seen, 10)];
  throw new Refusal(409, unseen ? tillMessages.closedMeanwhile(unseen.closedByName) : tillMessages.moved);
}

function describe({ currency, counted, difference }: Count): Described {
  const show = (amount: number): string => showMoney({ amount, currency });
  return [
    [{ es: "Contado", en: "Counted" }, show(counted)],
    [{ es: "Diferencia", en: "Difference" }, differenceText(difference, show)],
  ];
}

/** Gives the day that it closed. */
export async function closeTill(tx: Db, author: TeamAuthor, input: CloseInput): Promise<string> {
  const till = await readDay(tx, await lockDay(tx, author, input.day));
  const { day, closes } = till;
  const { counted, note = null } = input;
  requireAsSeen(till, input.version);
  const currencies = await cashCurrencies(tx, till);
  requireCurrencies("counted", counted, currencies);
  const figures = figuresToCount(till, currencies);
  const missed = figures.drawers.find(({ currency }) => !counted.some((sum) => sum.currency === currency));
  if (missed) throw fieldRefusal("counted", tillMessages.uncounted(missed.currency));
  if (!note && hasShortfall(closes)) throw fieldRefusal("note", tillMessages.whyAgain);

  const counts = counted.map((sum) => countOf(figures, sum));
  const { name: closedByName, role: closedByRole } = author.user;
  await tx
    .insert(tillCloses)
    .values({ day, figures, counts, note, closedByName, closedByRole, createdAt: author.at });
  await logChange(tx, author, {
    area: "till",
    summary: tillChanges[closes.length > 0 ? "closedAgain" : "closed"](day),
    fields: changedFields(null, [...counts.flatMap(describe), [{ es: "Nota", en: "Note" }, note]]),
  });
  return day;
}
