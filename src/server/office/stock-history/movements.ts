import { desc, eq } from "drizzle-orm";
import type { StockMovement } from "#contract/admin/stock.ts";
import type { Page } from "#contract/envelopes.ts";
import type { PageQuery } from "#contract/fields.ts";
import { fromThousandths } from "#domain/catalog/quantity.ts";
import type { Language } from "#domain/text/language.ts";
import { stockMovements } from "#server/catalog/inventory/tables.ts";
import { orders } from "#server/orders/records/tables.ts";
import type { Db } from "#server/platform/database/database.ts";
import { pageWindow, toPage } from "#server/platform/http/paging.ts";

const PAGE_SIZE = 20;

export async function listMovements(
  db: Db,
  productId: number,
  query: PageQuery,
  language: Language,
  withCost: boolean,
): Promise<Page<StockMovement>> {
  const window = pageWindow(query, PAGE_SIZE);
  const isOwn = eq(stockMovements.productId, productId);
  const rows = await db
    .select({ movement: stockMovements, order: { id: orders.id, reference: orders.reference } })
    .from(stockMovements)
    .leftJoin(orders, eq(orders.id, stockMovements.orderId))
    .where(isOwn)
    .orderBy(desc(stockMovements.id))
    .limit(window.limit)
    .offset(window.offset);
  const movements = rows.map(({ movement, order }) => ({
    id: movement.id,
    change: fromThousandths(movement.change),
    stock_after: fromThousandths(movement.stockAfter),
    reason: movement.reason,
    note: movement.note,
    supplier: movement.supplier,
    cost: withCost ? movement.cost : undefined,
    user_name: movement.userName,
    order,
    created_at: movement.createdAt.toISOString(),
  }));
  return toPage(movements, await db.$count(stockMovements, isOwn), window, language);
}
