import { sql } from "drizzle-orm";
import type { Frame } from "#contract/frame.ts";
import { MAX_FRAME_CATEGORIES } from "#domain/store/limits.ts";
import { buyable } from "#server/catalog/inventory/availability.ts";
import { presentCategory } from "#server/catalog/shelf/present.ts";
import { shelfFor } from "#server/catalog/shelf/snapshot.ts";
import { hasUsableCode } from "#server/orders/codes/coupons.ts";
import { presentUser } from "#server/people/accounts/present.ts";
import { type Db, onlyRow } from "#server/platform/database/database.ts";
import { listSlot, preparedSql } from "#server/platform/database/prepared.ts";
import { sharedRead } from "#server/platform/database/shared-read.ts";
import type { Visitor } from "#server/platform/http/visitor.ts";
import { oncePer } from "#server/platform/memo.ts";
import type { Services } from "#server/platform/services/services.ts";
import { presentCurrency } from "#server/terms/currencies/present.ts";
import { type CartLine, presentCart, readCartsOf } from "../cart/lines.ts";
import { cartDiscount } from "../codes/cart-discount.ts";
import type { OfferedCode } from "../codes/held-code.ts";
import { chosenPlace } from "../destination/choice.ts";
import { describeDestination } from "../destination/describe.ts";
import { hasReminders, listOpenOrders } from "../open-orders/reminders.ts";
import { presentStore } from "../store-info/store-info.ts";
import { wishedIdsOf } from "../wishlist/wishes.ts";

interface Marks {
  wishedIds: number[];
  /** False spares the query for open orders. */
  mayHaveOpenOrders: boolean;
}

const askedOwner = sql`asked.owner`;
const selectMarks = preparedSql<Marks & { owner: string }>(sql`
  select asked.owner, ${wishedIdsOf(askedOwner)} as "wishedIds", ${hasReminders(askedOwner)} as "mayHaveOpenOrders"
  from unnest(${listSlot("owners", "text")}) as asked (owner)`);

const readerOn = oncePer((db: Db) =>
  sharedRead((owners: string[]) => Promise.all([readCartsOf(db, owners), selectMarks(db, { owners })])),
);

/** What a visitor has in the store. Pages that are asked for together share the two queries. */
async function readBelongings(db: Db, owner: string): Promise<Marks & { lines: CartLine[] }> {
  const [cartOf, marks] = await readerOn(db)(owner);
  return { ...onlyRow(marks.filter((row) => row.owner === owner).slice(0, 1)), lines: cartOf(owner) };
}

export async function gatherFrame(services: Services, visitor: Visitor, held?: OfferedCode): Promise<Frame> {
  const { user, owner, language } = visitor;
  const [{ catalog, terms }, { lines, wishedIds, mayHaveOpenOrders }] = await Promise.all([
    shelfFor(services, visitor),
    readBelongings(services.db, owner),
  ]);
  const toBuy = buyable(lines);
  const openOrders = mayHaveOpenOrders ? await listOpenOrders(services.db, visitor) : [];
  const place = chosenPlace(visitor, catalog.terms);
  const tops = [...catalog.categories.values()]
    .filter(({ parentId }) => !parentId)
    .slice(0, MAX_FRAME_CATEGORIES);
  return {
    user: user && presentUser(user),
    info: presentStore(services, { catalog, terms }),
    categories: tops.map((category) => presentCategory(category, language)),
    has_more_categories: tops.length < catalog.categories.size,
    currencies: catalog.terms.currencies.map((currency) => presentCurrency(currency, language)),
    currency: presentCurrency(terms.currency, language),
    cart: presentCart(lines, terms),
    discount: toBuy.length > 0 ? cartDiscount({ catalog, terms }, visitor, toBuy, held) : null,
    takes_codes: (await hasUsableCode(services.db, catalog.terms, terms.now)) || undefined,
    destination:
      place === undefined ? undefined : await describeDestination(services.db, { catalog, terms }, place),
    wished_ids: wishedIds,
    open_orders: openOrders.length > 0 ? openOrders : undefined,
  };
}
