import { isDeepStrictEqual } from "node:util";
import { and, gt, type SQL } from "drizzle-orm";
import type { PriceChangeInput, PriceChangePlan } from "#contract/admin/price-changes.ts";
import { PRODUCT_VIEW_NAMES } from "#domain/catalog/product-views.ts";
import { toDecimal } from "#domain/money/money.ts";
import { changePrices, changeTiers } from "#domain/money/price-change.ts";
import { MAX_PRICE } from "#domain/store/limits.ts";
import type { MerchantText } from "#domain/text/language.ts";
import { type Author, type Change, changedFields, logChange } from "#server/people/change-log/record.ts";
import { versionOf } from "#server/platform/http/versions.ts";
import { mainCurrencyCode } from "#server/terms/currencies/read.ts";
import type { Db } from "../../platform/database/database.ts";
import { fieldRefusal, Refusal } from "../../platform/http/refusal.ts";
import { categoryName } from "../products/categories.ts";
import { priceChangeMessages as messages } from "../products/messages.ts";
import { presentTiers } from "../products/present-admin.ts";
import { products } from "../products/tables.ts";
import { type AllPrices, setPrices } from "../products/write.ts";
import { MAX_RECORDED_ROWS } from "../shelf/changes.ts";
import type { CatalogCache } from "../shelf/snapshot.ts";
import { matching } from "./find.ts";

const EXAMPLES = 8;
/** Products in one statement, which shoppers may wait for. */
const BATCH_SIZE = 200;

interface Repricing {
  id: number;
  name: MerchantText;
  before: AllPrices;
  after: AllPrices;
}

async function planRepricing(
  db: Db,
  input: PriceChangeInput,
  { which, lock }: { which: SQL | undefined; lock: boolean },
): Promise<Repricing[]> {
  const { id, name, price, salePrice, tiers } = products;
  const plan: Repricing[] = [];
  for (let lastId: number | undefined = 0; lastId !== undefined; ) {
    const query = db
      .select({ id, name, price, salePrice, tiers })
      .from(products)
      .where(and(which, gt(id, lastId)))
      .orderBy(id)
      .limit(BATCH_SIZE);
    const rows: (AllPrices & Pick<Repricing, "id" | "name">)[] = await (lock
      ? query.for("no key update")
      : query);
    for (const { id, name, ...before } of rows) {
      const after = { ...changePrices(before, input), tiers: changeTiers(before, input) };
      if (!isDeepStrictEqual(before, after)) plan.push({ id, name, before, after });
    }
    lastId = rows.at(-1)?.id;
  }
  return plan;
}

/** All or nothing: one product given away or past the limit refuses the change, by its name. */
function requireValid(plan: Repricing[]): void {
  if (plan.length === 0) throw fieldRefusal("value", messages.nothingChanges);
  const amountsOf = ({ price, salePrice, tiers }: AllPrices) => [
    price,
    salePrice,
    ...tiers.map((tier) => tier.price),
  ];
  for (const { name, before, after } of plan) {
    const earlier = amountsOf(before);
    for (const [place, amount] of amountsOf(after).entries()) {
      if (amount === null || amount === earlier[place]) continue;
      if (amount <= 0) throw fieldRefusal("value", messages.notPositive(name.es));
      if (amount > MAX_PRICE) throw fieldRefusal("value", messages.tooHigh(name.es));
    }
  }
}

async function presentPlan(db: Db, plan: Repricing[]): Promise<PriceChangePlan> {
  // From the cheapest to the dearest, since a fixed amount or a rounding treats them very differently.
  const byPrice = plan.toSorted((a, b) => a.before.price - b.before.price);
  const places = Array.from({ length: EXAMPLES }, (_, at) =>
    Math.round((at * (plan.length - 1)) / (EXAMPLES - 1)),
  );
  const onWire = ({ price, salePrice, tiers }: AllPrices) => ({
    price,
    sale_price: salePrice,
    tiers: presentTiers(tiers),
  });
  return {
    count: plan.length,
    currency: await mainCurrencyCode(db),
    examples: [...new Set(places)]
      .flatMap((place) => byPrice[place] ?? [])
      .map(({ id, name, before, after }) => ({ id, name, before: onWire(before), after: onWire(after) })),
    version: versionOf(plan.map(({ id, before, after }) => [id, before, after])),
  };
}

export async function previewPriceChange(db: Db, input: PriceChangeInput): Promise<PriceChangePlan> {
  const plan = await planRepricing(db, input, { which: await matching(db, input), lock: false });
  requireValid(plan);
  return presentPlan(db, plan);
}

async function describeChange(
  tx: Db,
  input: PriceChangeInput,
  { count, currency }: PriceChangePlan,
): Promise<Change> {
  const size = `${toDecimal(input.value)} ${input.kind === "percent" ? "%" : currency}`;
  const isUp = input.direction === "up";
  return {
    area: "products",
    summary: {
      es: `${isUp ? "Subió" : "Bajó"} ${size} el precio de ${count === 1 ? "1 producto" : `${count} productos`}`,
      en: `${isUp ? "Raised" : "Lowered"} the price of ${count === 1 ? "1 product" : `${count} products`} by ${size}`,
    },
    fields: changedFields(null, [
      [
        { es: "Categoría", en: "Category" },
        input.category === 0
          ? { es: "Sin categoría", en: "No category" }
          : await categoryName(tx, input.category),
      ],
      [{ es: "Búsqueda", en: "Search" }, input.search ?? null],
      [{ es: "Solo", en: "Only" }, input.show ? PRODUCT_VIEW_NAMES[input.show] : null],
      [{ es: "Redondeo", en: "Rounding" }, input.step ? `${toDecimal(input.step)} ${currency}` : null],
    ]),
  };
}

/** `which` is what `matching` makes of the input. */
export async function applyPriceChange(
  catalog: CatalogCache,
  tx: Db,
  author: Author,
  input: PriceChangeInput & { version: string },
  which: SQL | undefined,
): Promise<PriceChangePlan> {
  await catalog.letShoppersBrowse(tx);
  const plan = await planRepricing(tx, input, { which, lock: true });
  const presented = await presentPlan(tx, plan);
  if (presented.version !== input.version) throw new Refusal(409, messages.stale);
  requireValid(plan);
  const prices = plan.map(({ id, after }) => ({ id, ...after }));
  async function write(): Promise<void> {
    for (let at = 0; at < prices.length; at += BATCH_SIZE)
      await setPrices(tx, prices.slice(at, at + BATCH_SIZE));
  }
  await (prices.length > MAX_RECORDED_ROWS ? catalog.changeMany(tx, write) : write());
  await logChange(tx, author, await describeChange(tx, input, presented));
  return presented;
}
