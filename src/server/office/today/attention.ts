import { eq, isNotNull, type SQL, sql } from "drizzle-orm";
import type { Attention } from "#contract/admin/today.ts";
import { fromThousandths, weightUnit } from "#domain/catalog/quantity.ts";
import { inLanguage, type Language } from "#domain/text/language.ts";
import { havanaDay } from "#domain/time/havana-time.ts";
import { isLowOnStock, needsPrice, products } from "#server/catalog/products/tables.ts";
import { awaitsAnswer } from "#server/orders/records/claims.ts";
import { orderClaims, orders } from "#server/orders/records/tables.ts";
import { NEEDS_ATTENTION } from "#server/orders/views/attention.ts";
import { isOpenOrder, needsDay } from "#server/orders/views/filters.ts";
import { countTabs } from "#server/orders/views/queue-tabs.ts";
import type { UserRow } from "#server/people/accounts/tables.ts";
import { countUnsentMail } from "#server/platform/mail/unsent-mail.ts";
import type { Services } from "#server/platform/services/services.ts";
import { currencies } from "#server/terms/currencies/tables.ts";
import { lastBackupProblem } from "../backup/daily.ts";
import { countFailingAlerts } from "../telegram/chats.ts";

const LOWEST_SHOWN = 3;

const isDueOn = (day: string): SQL => sql`${orders.deliveryDay} = ${day}
  and ${orders.shippingMethod} = 'home_shipping' and ${isOpenOrder} and ${orders.state} <> 'pending'`;

export async function findAttention(
  services: Services,
  user: UserRow,
  language: Language,
): Promise<Attention> {
  const { db } = services;
  const isOwner = user.role === "owner";
  const tabs = await countTabs(db);
  const lowest = await db
    .select({ id: products.id, name: products.name, stock: products.stock, unit: products.unit })
    .from(products)
    .where(isLowOnStock)
    .orderBy(products.stock, products.id)
    .limit(LOWEST_SHOWN);
  const stuck = isOwner
    ? await db.select().from(currencies).where(isNotNull(currencies.rateProblem)).orderBy(currencies.id)
    : [];
  return {
    new_orders: tabs.new,
    to_pack: tabs.pack,
    to_deliver: tabs.deliver,
    expiring: await db.$count(orders, NEEDS_ATTENTION.expiring),
    untold_move: await db.$count(orders, NEEDS_ATTENTION.untold_move),
    needs_day: await db.$count(orders, needsDay(services.now())),
    due_today: await db.$count(orders, isDueOn(havanaDay(services.now()))),
    to_prepare: await db.$count(orders, eq(orders.state, "confirmed")),
    preparing: await db.$count(orders, eq(orders.state, "preparing")),
    on_the_way: await db.$count(orders, eq(orders.state, "out_for_delivery")),
    owing: tabs.owing,
    transfer_reported: await db.$count(orders, NEEDS_ATTENTION.transfer_reported),
    refund_due: await db.$count(orders, NEEDS_ATTENTION.refund_due),
    open_claims: await db.$count(orderClaims, awaitsAnswer),
    flagged: await db.$count(orders, NEEDS_ATTENTION.open_flag),
    open_report: await db.$count(orders, NEEDS_ATTENTION.open_report),
    zero_price: await db.$count(products, needsPrice),
    low_stock: await db.$count(products, isLowOnStock),
    lowest: lowest.map(({ id, name, stock, unit }) => ({
      id,
      name: inLanguage(name, language),
      stock: fromThousandths(stock),
      unit: weightUnit(unit),
    })),
    stuck_rates: stuck.map(({ code }) => code),
    mail_failing: isOwner ? (await countUnsentMail(db)).failing : 0,
    telegram_failing: isOwner ? await countFailingAlerts(db, user.id) : 0,
    backup_failed: isOwner && (await lastBackupProblem(services)) !== null,
  };
}
