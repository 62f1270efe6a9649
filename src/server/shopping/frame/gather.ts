import type { Frame } from "#contract/frame.ts";
import { priceCart } from "#domain/money/pricing.ts";
import { lineProblem } from "#server/catalog/inventory/availability.ts";
import { presentCategory } from "#server/catalog/shelf/present.ts";
import { shelfFor } from "#server/catalog/shelf/shelf.ts";
import { presentUser } from "#server/people/accounts/present.ts";
import type { Visitor } from "#server/platform/http/visitor.ts";
import type { Services } from "#server/platform/services/services.ts";
import { presentCurrency } from "#server/terms/currencies/present.ts";
import { presentBestDiscount } from "#server/terms/discounts/present.ts";
import { presentCart } from "../cart/lines.ts";
import { listOpenOrders } from "../open-orders/list.ts";
import { presentStore } from "../store-info/store-info.ts";
import { readBelongings } from "./belongings.ts";

export async function gatherFrame(services: Services, visitor: Visitor): Promise<Frame> {
  const { user, owner, language } = visitor;
  const [{ catalog, terms }, { lines, wishedIds, mayHaveOpenOrders }] = await Promise.all([
    shelfFor(services, visitor),
    readBelongings(services.db, owner),
  ]);
  const buyable = lines.filter((line) => !lineProblem(line));
  const openOrders = mayHaveOpenOrders ? await listOpenOrders(services.db, visitor) : [];
  return {
    user: user && presentUser(user),
    info: presentStore(services, { catalog, terms }),
    categories: [...catalog.categories.values()].map((category) => presentCategory(category, language)),
    currencies: catalog.terms.currencies.map((currency) => presentCurrency(currency, language)),
    currency: presentCurrency(terms.currency, language),
    cart: presentCart(lines, terms),
    discount: buyable.length > 0 ? presentBestDiscount(priceCart(buyable, terms), terms) : null,
    wished_ids: wishedIds,
    open_orders: openOrders.length > 0 ? openOrders : undefined,
  };
}
