import { and, eq, inArray, isNotNull, sql } from "drizzle-orm";
import { formatTotal } from "#domain/money/money.ts";
import { ORDERS_IN_ONE_ALERT } from "#domain/store/limits.ts";
import { inLanguage, type Language } from "#domain/text/language.ts";
import { orderLines, orders } from "#server/orders/records/tables.ts";
import type { OrderWatcher } from "#server/orders/records/watchers.ts";
import { isOpenOrder } from "#server/orders/views/filters.ts";
import { users } from "#server/people/accounts/tables.ts";
import { preparedSql, slot } from "#server/platform/database/prepared.ts";
import type { Services } from "#server/platform/services/services.ts";
import type { TelegramBot } from "#server/terms/settings/tables.ts";
import { claimChats, noteOutcome, writeTo } from "./chats.ts";
import { telegramMessages } from "./messages.ts";
import { type ChatRow, telegramAlerts, telegramChats } from "./tables.ts";

/** A group that two owners have linked hears of an order once. */
const queueAlerts = preparedSql(sql`
  insert into ${telegramAlerts} (user_id, order_id)
  select min(user_id), ${slot("orderId")}::int from ${telegramChats} join ${users} on id = user_id
  where chat_id is not null and role = 'owner' group by chat_id`);

export const telegramWatcher: OrderWatcher = {
  async checkedOut(tx, order, { telegramBot }) {
    if (telegramBot) await queueAlerts(tx, { orderId: order.id });
  },
};

/** It reads no column that holds anything of a person. Null when every one of the orders has closed meanwhile. */
async function composeAlert(
  { db, config }: Services,
  ids: number[],
  language: Language,
): Promise<string | null> {
  const { id, reference, total, currency, paymentFormName } = orders;
  const open = await db
    .select({ id, reference, total, currency, paymentFormName })
    .from(orders)
    .where(and(inArray(id, ids), isOpenOrder))
    .orderBy(id);
  const [first] = open;
  if (!first) return null;
  const rows = [telegramMessages.newOrders(open.length)[language]];
  for (const order of open.slice(0, ORDERS_IN_ONE_ALERT)) {
    const lines = telegramMessages.lines(await db.$count(orderLines, eq(orderLines.orderId, order.id)));
    const amount = formatTotal(order.total, order.currency);
    const wayToPay = inLanguage(order.paymentFormName, language);
    rows.push([order.reference, amount, lines[language], wayToPay].join(" · "));
  }
  if (open.length > ORDERS_IN_ONE_ALERT)
    rows.push(telegramMessages.more(open.length - ORDERS_IN_ONE_ALERT)[language]);
  return [...rows, `${config.publicUrl}/admin/orders${open.length === 1 ? `/${first.id}` : ""}`].join("\n");
}

/** All that a claimed chat has waiting goes in one message. */
async function tell(services: Services, bot: TelegramBot, chat: ChatRow): Promise<void> {
  const { db } = services;
  const alerts = await db
    .select({ id: telegramAlerts.id, orderId: telegramAlerts.orderId, language: users.language })
    .from(telegramAlerts)
    .innerJoin(users, eq(users.id, telegramAlerts.userId))
    .where(eq(telegramAlerts.userId, chat.userId));
  const orderIds = alerts.map(({ orderId }) => orderId);
  const text = alerts[0] && (await composeAlert(services, orderIds, alerts[0].language));
  const failure = text && chat.chatId ? await writeTo(services, bot.token, chat.chatId, text) : null;
  const told = alerts.map(({ id }) => id);
  await db.transaction(async (tx) => {
    await noteOutcome(tx, chat, failure, services.now());
    if (!failure) await tx.delete(telegramAlerts).where(inArray(telegramAlerts.id, told));
  });
}

export async function sendAlerts(services: Services, bot: TelegramBot): Promise<void> {
  const waiting = services.db.select({ userId: telegramAlerts.userId }).from(telegramAlerts);
  const wanted = and(isNotNull(telegramChats.chatId), inArray(telegramChats.userId, waiting));
  // Together, so that no claim runs out while other chats take their turns.
  await Promise.all((await claimChats(services, wanted)).map((chat) => tell(services, bot, chat)));
}
