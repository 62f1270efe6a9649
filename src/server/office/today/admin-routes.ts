import * as today from "#contract/admin/today.ts";
import { DEFAULT_SALES_PERIOD } from "#domain/store/sales-periods.ts";
import { havanaDay } from "#domain/time/havana-time.ts";
import { orders } from "#server/orders/records/tables.ts";
import { requireUser } from "#server/people/accounts/access.ts";
import { adminWrite } from "#server/people/change-log/record.ts";
import type { Db } from "#server/platform/database/database.ts";
import type { Api } from "#server/platform/http/api.ts";
import type { Services } from "#server/platform/services/services.ts";
import { readPulse } from "../pulse/pulse.ts";
import { findAttention } from "./attention.ts";
import { acceptStep, readChecklist } from "./checklist.ts";
import { sumSales } from "./sales.ts";

async function hasOrders(db: Db): Promise<boolean> {
  return (await db.select({ id: orders.id }).from(orders).limit(1)).length > 0;
}

export function todayAdminRoutes(api: Api, services: Services): void {
  const { db } = services;

  api.openapi(today.showToday, async (c) => {
    const { language } = c.var.visitor;
    const { days = DEFAULT_SALES_PERIOD } = c.req.valid("query");
    const user = requireUser(c.var.visitor);
    const isOwner = user.role === "owner";
    const data = {
      pulse: await readPulse(services, user),
      day: havanaDay(services.now()),
      attention: await findAttention(services, user, language),
      sales: await sumSales(services, Number(days), language),
      checklist: isOwner && !(await hasOrders(db)) ? await readChecklist(services, language) : null,
    };
    return c.json({ data }, 200);
  });

  api.openapi(today.acceptStep, async (c) => {
    await adminWrite(services, c, (tx, author) => acceptStep(tx, author, c.req.valid("param").step));
    return c.json({ data: await readChecklist(services, c.var.visitor.language) }, 200);
  });
}
