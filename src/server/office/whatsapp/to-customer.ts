import { and, eq } from "drizzle-orm";
import { formatMoney } from "#domain/money/money.ts";
import { balanceDue } from "#domain/orders/balance.ts";
import { messageToCustomer } from "#domain/whatsapp/order-messages.ts";
import { orders } from "#server/orders/records/tables.ts";
import { NEEDS_ATTENTION } from "#server/orders/views/attention.ts";
import { orderPath } from "#server/orders/views/present.ts";
import type { Services } from "#server/platform/services/services.ts";
import { describeCustomer } from "../customers/describe.ts";
import { BEST_ORDER_FIRST } from "../customers/details.ts";
import { chatWith } from "./chat.ts";

function withCode(amount: number, code: string): string {
  return formatMoney(amount, { short_name: code, symbol: code, position: "back" });
}

export async function greetCustomer(services: Services, phone: string): Promise<string> {
  const { db, config } = services;
  const customer = await describeCustomer(db, phone);
  const theirs = eq(orders.customerPhone, phone);
  const [best] = await db
    .select({ language: orders.language })
    .from(orders)
    .where(theirs)
    .orderBy(...BEST_ORDER_FIRST)
    .limit(1);
  const owing = await db.select().from(orders).where(and(theirs, NEEDS_ATTENTION.owing)).orderBy(orders.id);
  return messageToCustomer(await chatWith(services, customer), {
    language: best?.language ?? "es",
    sums: customer.debt.map(({ amount, currency }) => withCode(amount, currency)),
    orders: owing.map((order) => ({
      reference: order.reference,
      due: withCode(balanceDue(order), order.currency.short_name),
      url: config.publicUrl + orderPath(order),
    })),
  });
}
