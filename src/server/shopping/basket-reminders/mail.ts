import { eq, lte } from "drizzle-orm";
import { fromThousandths, showLine } from "#domain/catalog/quantity.ts";
import { dayAfterMail, isMailingHour } from "#domain/orders/basket-reminders.ts";
import { inLanguage } from "#domain/text/language.ts";
import { formatDay } from "#domain/time/day-name.ts";
import { havanaClock, havanaDay, startOfHavanaDay } from "#domain/time/havana-time.ts";
import { type OrderLineRow, orders } from "#server/orders/records/tables.ts";
import { readLines } from "#server/orders/views/parts.ts";
import { users } from "#server/people/accounts/tables.ts";
import { type Mail, queueMail } from "#server/platform/mail/queue-mail.ts";
import type { Services } from "#server/platform/services/services.ts";
import { askedFor } from "../order-history/reorder.ts";
import { mailTexts } from "./messages.ts";
import { basketPath, reminderTopic, stopPath } from "./reminders.ts";
import { basketReminders, type ReminderRow } from "./tables.ts";

/** The rest wait for the next run, so that they do not hold up the mail of orders. */
const MAILS_PER_RUN = 50;
/** So that the button is on a phone's first screen. */
const LISTED_LINES = 6;

/** It may be forwarded, so it names no person, place or order. */
function reminderMail(
  reminder: ReminderRow,
  lines: OrderLineRow[],
  nextOn: string,
  publicUrl: string,
): Omit<Mail, "to"> {
  const { language, weeks, stopToken } = reminder;
  const t = mailTexts[language];
  const listed = lines
    .slice(0, LISTED_LINES)
    .map(({ name, quantity, unit }) =>
      showLine({ name: inLanguage(name, language), quantity: fromThousandths(quantity), unit }),
    );
  if (lines.length > LISTED_LINES) listed.push(t.more(lines.length - LISTED_LINES));
  return {
    language,
    subject: t.subject,
    paragraphs: [t.opening(weeks), listed.join("\n"), t.promise],
    action: { label: t.open, url: publicUrl + basketPath(reminder) },
    footer: {
      text: t.next(formatDay(nextOn, language)),
      label: t.stop,
      url: publicUrl + stopPath(stopToken),
    },
    headers: {
      "List-Unsubscribe": `<${publicUrl}/unsubscribe/reminders/${stopToken}>`,
      "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
    },
    topic: reminderTopic(reminder),
    usefulUntil: startOfHavanaDay(nextOn).toISOString(),
  };
}

/** One mail for each reminder that is due, however many periods have passed. */
export async function sendBasketReminders(services: Services): Promise<void> {
  const now = services.now();
  if (!isMailingHour(havanaClock(now)) || !(await services.sendsMail())) return;
  const today = havanaDay(now);
  await services.db.transaction(async (tx) => {
    const due = await tx
      .select({ reminder: basketReminders, buyer: orders.buyer, accountEmail: users.email })
      .from(basketReminders)
      .innerJoin(orders, eq(orders.id, basketReminders.orderId))
      .leftJoin(users, eq(users.id, orders.userId))
      .where(lte(basketReminders.nextOn, today))
      .orderBy(basketReminders.nextOn, basketReminders.id)
      .limit(MAILS_PER_RUN)
      .for("no key update", { of: basketReminders, skipLocked: true });
    const linesOf = await readLines(
      tx,
      due.map(({ reminder }) => reminder.orderId),
    );
    for (const { reminder, buyer, accountEmail } of due) {
      const nextOn = dayAfterMail(reminder.nextOn ?? today, reminder.weeks, today);
      await tx
        .update(basketReminders)
        .set({ nextOn, sentAt: now })
        .where(eq(basketReminders.id, reminder.id));
      const to = accountEmail ?? buyer?.email;
      const mail = reminderMail(
        reminder,
        askedFor(linesOf(reminder.orderId)),
        nextOn,
        services.config.publicUrl,
      );
      if (to) await queueMail(tx, services, { ...mail, to });
    }
  });
}
