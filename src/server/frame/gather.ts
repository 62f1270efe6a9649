import type { Frame } from "#contract/frame.ts";
import { priceCart } from "#domain/pricing.ts";
import { presentUser } from "../accounts/present.ts";
import { lineProblem, presentCart } from "../cart/lines.ts";
import { presentCategory } from "../catalog/present.ts";
import { shelfFor } from "../catalog/shelf.ts";
import { presentCurrency } from "../currencies/present.ts";
import { presentBestDiscount } from "../discounts/present.ts";
import { listOpenOrders } from "../open-orders/list.ts";
import type { Visitor } from "../platform/http/visitor.ts";
import type { Services } from "../services.ts";
import { presentStore } from "../settings/store-info.ts";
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
