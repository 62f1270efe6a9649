import { type SQL, sql } from "drizzle-orm";
import type { StockCount } from "#contract/admin/products.ts";
import type { MovementInput } from "#contract/admin/stock.ts";
import type { Quantity } from "#domain/catalog/quantity.ts";
import { fitsUnit, fromThousandths, ONE, toThousandths } from "#domain/catalog/quantity.ts";
import { isCombo } from "#domain/catalog/sold-as.ts";
import { STOCK_REASON_NAMES } from "#domain/catalog/stock-reasons.ts";
import { averageCost } from "#domain/money/cost.ts";
import { toDecimal } from "#domain/money/money.ts";
import { MAX_STOCK } from "#domain/store/limits.ts";
import { type Author, logChange } from "#server/people/change-log/record.ts";
import type { FieldChange } from "#server/people/change-log/tables.ts";
import type { Db } from "#server/platform/database/database.ts";
import { fieldRefusal, Refusal } from "#server/platform/http/refusal.ts";
import { mainCurrencyCode } from "#server/terms/currencies/read.ts";
import { summaries } from "../products/messages.ts";
import { presentProduct } from "../products/present-admin.ts";
import { soldAsMessages } from "../products/sold-as-messages.ts";
import { insertPatched, type Patches, setStock, updatePatched } from "../products/stock-writes.ts";
import type { ProductRow } from "../products/tables.ts";
import { changeProduct } from "../products/write.ts";
import { stockMessages } from "./messages.ts";
import { stockMovements } from "./tables.ts";

/** The merchant's own changes to stock. Callers lock the products first. */

type Cause = Pick<typeof stockMovements.$inferInsert, "reason" | "note" | "supplier"> & { cost?: number };

/** Moves the product's cost to the average of what it had and what came, and says so for the log. */
async function averageIn(
  tx: Db,
  product: ProductRow,
  quantity: Quantity,
  cost: number,
): Promise<FieldChange[]> {
  const average = averageCost({ stock: product.stock ?? 0, cost: product.cost }, { quantity, cost });
  await changeProduct(tx, product.id, { cost: average });
  const currency = await mainCurrencyCode(tx);
  const money = (amount: number | null) => (amount === null ? null : `${toDecimal(amount)} ${currency}`);
  return [
    { field: { es: "Costo de la entrada", en: "Cost of the goods received" }, from: null, to: money(cost) },
    { field: { es: "Costo", en: "Cost" }, from: money(product.cost), to: money(average) },
  ];
}

export async function recordMovement(
  tx: Db,
  author: Author,
  product: ProductRow,
  stock: Quantity | null,
  cause: Cause,
): Promise<ProductRow> {
  const change = (stock ?? 0) - (product.stock ?? 0);
  await setStock(tx, product.id, stock);
  await tx.insert(stockMovements).values({
    ...cause,
    cost: cause.reason === "loss" ? product.cost : cause.cost,
    productId: product.id,
    change,
    stockAfter: stock,
    userId: author.user?.id,
    userName: author.user?.name,
    createdAt: author.at,
  });
  const costChanges = cause.cost === undefined ? [] : await averageIn(tx, product, change, cause.cost);
  await logChange(tx, author, {
    area: "products",
    recordId: product.id,
    summary: summaries.stockChanged(product.name.es),
    fields: [
      {
        field: { es: "Existencias", en: "Stock" },
        from: fromThousandths(product.stock)?.toString() ?? null,
        to: fromThousandths(stock)?.toString() ?? null,
      },
      { field: { es: "Motivo", en: "Reason" }, from: null, to: STOCK_REASON_NAMES[cause.reason] },
      ...(cause.supplier
        ? [{ field: { es: "Proveedor", en: "Supplier" }, from: null, to: cause.supplier }]
        : []),
      ...costChanges,
    ],
  });
  return { ...product, stock };
}

function requireCountable(product: ProductRow, quantity: Quantity | null, field: string): void {
  const name = product.name.es;
  if (isCombo(product)) throw fieldRefusal(field, stockMessages.ofCombo(name));
  if (quantity !== null && !fitsUnit(quantity, product.unit))
    throw fieldRefusal(field, soldAsMessages.notWhole(name, Math.abs(quantity)));
}

/** A count made before the last sale would put the sold units back, so it is refused. */
export async function countStock(
  tx: Db,
  author: Author,
  product: ProductRow,
  { seen, value, note }: StockCount & { note?: string },
  field = "value",
): Promise<ProductRow> {
  requireCountable(product, toThousandths(value), field);
  const stock = fromThousandths(product.stock);
  if (seen !== stock) {
    const current = await presentProduct(tx, product, author);
    throw new Refusal(409, stockMessages.moved(stock), { extra: { current } });
  }
  return value === seen
    ? product
    : recordMovement(tx, author, product, toThousandths(value), { reason: "count", note });
}

function stockAfter(product: ProductRow, { reason, ...input }: MovementInput): Quantity {
  const { stock } = product;
  const change = toThousandths(input.change);
  requireCountable(product, change, "change");
  if (stock === null) throw fieldRefusal("change", stockMessages.notCounted);
  if (change === 0) throw fieldRefusal("change", stockMessages.noUnits);
  if (reason === (change > 0 ? "loss" : "received")) throw fieldRefusal("reason", stockMessages.wrongWay);
  if (stock + change < 0) throw fieldRefusal("change", stockMessages.notEnough(fromThousandths(stock)));
  if (stock + change > MAX_STOCK * ONE) throw fieldRefusal("change", stockMessages.tooMany);
  return stock + change;
}

export function moveStock(
  tx: Db,
  author: Author,
  product: ProductRow,
  input: MovementInput,
): Promise<ProductRow> {
  const { reason, note, cost, supplier } = input;
  if (reason !== "received" && (cost !== undefined || supplier))
    throw fieldRefusal("reason", stockMessages.onlyReceived);
  return recordMovement(tx, author, product, stockAfter(product, input), { reason, note, cost, supplier });
}

/** `counts` has the columns id, stock_before and stock_after. */
function recordCounts(counts: SQL, { user, at }: Author): SQL {
  const change = sql`coalesce(stock_after, 0) - coalesce(stock_before, 0)`;
  return sql`insert into stock_movements (product_id, change, stock_after, reason, user_id, user_name, created_at)
    select id, ${change}, stock_after, 'import', ${user?.id ?? null}::int, ${user?.name ?? null}::text, ${at.toISOString()}::timestamptz
    from (${counts}) counts where stock_after is distinct from stock_before`;
}

/** An import writes each product once, count and all, so its products are written from here. */
export async function createWithCounts(tx: Db, author: Author, patches: Patches): Promise<void> {
  const counts = sql`select id, 0 as stock_before, stock as stock_after from created where stock > 0`;
  await tx.execute(
    sql`with created as (${insertPatched(patches, author.at)}) ${recordCounts(counts, author)}`,
  );
}

export async function changeWithCounts(tx: Db, author: Author, patches: Patches): Promise<void> {
  const counts = sql`select products.id, stock as stock_before, (patch ->> 'stock')::numeric as stock_after
    from products, (${patches.rows}) patches where product_id = products.id and patch ? 'stock'`;
  await tx.execute(recordCounts(counts, author));
  await tx.execute(updatePatched(patches));
}
