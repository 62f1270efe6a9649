import type { TodaysList, TodaysListQuery } from "#contract/admin/whatsapp.ts";
import { topOf } from "#domain/catalog/category-tree.ts";
import { isInStock } from "#domain/catalog/listing.ts";
import { havanaDay } from "#domain/time/havana-time.ts";
import { type ListedGood, listLines } from "#domain/whatsapp/list-lines.ts";
import type { ListSection } from "#domain/whatsapp/list-messages.ts";
import { listMessages } from "#domain/whatsapp/list-messages.ts";
import { WHATSAPP_TEXTS } from "#domain/whatsapp/texts.ts";
import type { Sellable } from "#server/catalog/products/sellable.ts";
import { presentCategory, presentParts, presentSummary } from "#server/catalog/shelf/present.ts";
import { shelfFor } from "#server/catalog/shelf/snapshot.ts";
import type { Visitor } from "#server/platform/http/visitor.ts";
import { remember } from "#server/platform/memo.ts";
import type { Services } from "#server/platform/services/services.ts";
import type { VisitorTerms } from "#server/terms/store-terms/terms.ts";

const NO_CATEGORY = 0;

function toListed(product: Sellable, terms: VisitorTerms): ListedGood {
  return Object.assign(presentSummary(product, terms), {
    family: product.family,
    options: product.options.map(({ value }) => value),
    parts: presentParts(product, terms),
  });
}

export async function writeTodaysList(
  services: Services,
  visitor: Visitor,
  query: TodaysListQuery,
): Promise<TodaysList> {
  const { language } = visitor;
  const { catalog, terms } = await shelfFor(services, {
    language,
    currencyCode: query.currency ?? visitor.currencyCode,
  });
  const currency = terms.currency.code;
  const inStock = new Map<number, Sellable[]>();
  for (const product of catalog.products.filter(isInStock))
    remember(inStock, topOf(product.categoryId, catalog.categories) ?? NO_CATEGORY, () => []).push(product);

  const without = new Set(query.without?.split(",").map(Number));
  const named = [...catalog.categories.values()].map((category) => presentCategory(category, language));
  const categories = [...named, { id: NO_CATEGORY, name: WHATSAPP_TEXTS[language].otherGoods }]
    .map(({ id, name }) => ({
      id,
      name,
      products: inStock.get(id)?.length ?? 0,
      is_chosen: !without.has(id),
    }))
    .filter(({ products }) => products > 0);
  const chosen = categories.filter(({ is_chosen }) => is_chosen);

  // A section is priced only when there is room for it, since a catalogue may fill the messages many times over.
  function* sections(): Iterable<ListSection> {
    for (const { id, name } of chosen) {
      const goods = (inStock.get(id) ?? []).map((product) => toListed(product, terms));
      yield { title: named.length > 0 ? name : "", lines: listLines(goods, currency, language) };
    }
  }
  const { settings, currencies } = catalog.terms;
  const sender = {
    store: settings.name,
    url: services.config.publicUrl,
    day: havanaDay(terms.now),
    language,
  };
  const { messages, products } = listMessages(sections(), sender);
  return {
    currency,
    currencies: currencies.map(({ code }) => code),
    categories,
    messages,
    products,
    left_out: chosen.reduce((sum, category) => sum + category.products, 0) - products,
  };
}
