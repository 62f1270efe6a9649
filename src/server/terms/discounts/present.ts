import { not } from "drizzle-orm";
import type { AdminDiscount, CodeUsage, DiscountSummary } from "#contract/admin/discounts.ts";
import type { BestDiscount, Discount } from "#contract/discounts.ts";
import { codePath } from "#domain/money/codes.ts";
import { convert, toDecimal } from "#domain/money/money.ts";
import { toPercent } from "#domain/money/percent.ts";
import type { PricedCart } from "#domain/money/pricing.ts";
import { inLanguage, type Language } from "#domain/text/language.ts";
import { havanaDay } from "#domain/time/havana-time.ts";
import { type Described, describedText, yesOrNo } from "#server/people/change-log/record.ts";
import type { Db } from "#server/platform/database/database.ts";
import { versionOf } from "#server/platform/http/versions.ts";
import type { Services } from "#server/platform/services/services.ts";
import { type DiscountRow, discounts } from "./tables.ts";

declare module "#server/platform/services/services.ts" {
  interface Services {
    /** By the discount's id, for those whose code an order has used. */
    codeUsage(db: Db, discountIds: number[]): Promise<Map<number, CodeUsage>>;
  }
}

interface Reader {
  language: Language;
  exchangeRate: string;
}

export function presentDiscount(discount: DiscountRow, terms: Reader): Discount {
  return {
    id: discount.id,
    name: inLanguage(discount.name, terms.language),
    description: inLanguage(discount.description, terms.language),
    applies_to: discount.appliesTo,
    is_active: discount.isActive,
    minimum_order_amount: convert(discount.minimumOrder, terms.exchangeRate),
    code: discount.code ?? undefined,
    free_delivery: discount.freeDelivery || undefined,
  };
}

export function presentBestDiscount({ best }: PricedCart<unknown, DiscountRow>, terms: Reader): BestDiscount {
  return { amount: best?.amount ?? 0, discount: best && presentDiscount(best.discount, terms) };
}

const STATE_ORDER = ["running", "scheduled", "off", "used_up", "ended"];

const SCOPES = {
  cart: { es: "Toda la compra", en: "The whole order" },
  product: { es: "Productos", en: "Products" },
  category: { es: "Categorías", en: "Categories" },
};

function stateOf(
  { isActive, startsAt, endsAt, maxUses }: DiscountRow,
  uses: number,
  now: Date,
): DiscountSummary["state"] {
  if (!isActive) return "off";
  if (endsAt && endsAt <= now) return "ended";
  if (maxUses !== null && uses >= maxUses) return "used_up";
  return startsAt && now < startsAt ? "scheduled" : "running";
}

export function summarizeDiscount(
  { config, now }: Services,
  row: DiscountRow,
  usage: CodeUsage = { uses: 0, sales: [] },
): DiscountSummary {
  return {
    id: row.id,
    name: row.name,
    description: row.description,
    applies_to: row.appliesTo,
    target_count: row.targetIds.length,
    kind: row.kind,
    value: row.value,
    minimum_order: row.minimumOrder,
    starts_on: row.startsAt && havanaDay(row.startsAt),
    ends_on: row.endsAt && havanaDay(new Date(row.endsAt.getTime() - 1)),
    is_active: row.isActive,
    code: row.code,
    link: row.code && config.publicUrl + codePath(row.code),
    max_uses: row.maxUses,
    max_uses_per_buyer: row.maxUsesPerBuyer,
    free_delivery: row.freeDelivery,
    ...usage,
    state: stateOf(row, usage.uses, now()),
    version: versionOf(row),
  };
}

export async function allDiscounts(services: Services): Promise<DiscountSummary[]> {
  const { db } = services;
  const rows = await db.select().from(discounts).where(not(discounts.isVoucher));
  const usage = await services.codeUsage(
    db,
    rows.map(({ id }) => id),
  );
  return rows
    .map((row) => summarizeDiscount(services, row, usage.get(row.id)))
    .sort((a, b) => STATE_ORDER.indexOf(a.state) - STATE_ORDER.indexOf(b.state) || b.id - a.id);
}

export function describeDiscount(discount: AdminDiscount, currency: string): Described {
  const { name, description, kind, value, minimum_order, targets } = discount;
  const money = (amount: number): string => `${toDecimal(amount)} ${currency}`;
  return [
    ...describedText({ es: "Nombre", en: "Name" }, name),
    ...describedText({ es: "Descripción", en: "Description" }, description),
    [{ es: "Se aplica a", en: "Applies to" }, SCOPES[discount.applies_to]],
    [{ es: "Elegidos", en: "Chosen" }, targets.map((target) => target.name.es).join(", ") || null],
    [{ es: "Rebaja", en: "Reduction" }, kind === "percent" ? `${toPercent(value)}%` : money(value)],
    [{ es: "Compra mínima", en: "Minimum order" }, minimum_order > 0 ? money(minimum_order) : null],
    [{ es: "Código", en: "Code" }, discount.code],
    [{ es: "Envío gratis", en: "Free delivery" }, discount.code && yesOrNo(discount.free_delivery)],
    [{ es: "Usos en total", en: "Uses in all" }, discount.max_uses?.toString() ?? null],
    [{ es: "Usos por cliente", en: "Uses per buyer" }, discount.max_uses_per_buyer?.toString() ?? null],
    [{ es: "Primer día", en: "First day" }, discount.starts_on],
    [{ es: "Último día", en: "Last day" }, discount.ends_on],
    [{ es: "Activado", en: "On" }, yesOrNo(discount.is_active)],
  ];
}
