import type { NewVariant } from "#contract/admin/families.ts";
import { toThousandths } from "#domain/catalog/quantity.ts";
import type { Option } from "#domain/catalog/sold-as.ts";
import { familyNameFrom, nameWithOptions, renamedFor } from "#domain/catalog/variant-names.ts";
import type { Author } from "#server/people/change-log/record.ts";
import type { Db } from "#server/platform/database/database.ts";
import { fieldRefusal } from "#server/platform/http/refusal.ts";
import { holdMainCurrency } from "#server/terms/currencies/board.ts";
import { familyMessages } from "../products/messages.ts";
import type { ProductRow } from "../products/tables.ts";
import { lockCatalogNames } from "../products/write.ts";
import { lockProduct } from "./find.ts";
import { changeAndLog } from "./product-log.ts";
import { checkedOffer } from "./product-values.ts";
import { addProduct } from "./save-product.ts";
import { familySpelling, requireSellable } from "./sold-as-values.ts";

/** What was set with one price in mind, and would be wrong beside another. */
const UNPRICED = {
  salePrice: null,
  saleStartsAt: null,
  saleEndsAt: null,
  isFree: false,
  tiers: [],
  cost: null,
};

async function giveOptions(
  tx: Db,
  author: Author,
  before: ProductRow,
  options: Option[],
): Promise<ProductRow> {
  if (options.length === 0) throw fieldRefusal("own_options", familyMessages.noOwnOptions(before.name.es));
  const bare = familyNameFrom(before.name.es, options);
  const family = before.family ?? (await familySpelling(tx, bare)) ?? bare;
  const values = { family, options, name: nameWithOptions(before.name, options) };
  await requireSellable(tx, { ...before, ...values }, { before });
  return changeAndLog(tx, author, "productChanged", before, values);
}

/** Copies a product into its family, which it starts if it has none. */
export async function addVariant(tx: Db, author: Author, id: number, input: NewVariant): Promise<ProductRow> {
  await lockCatalogNames(tx);
  await holdMainCurrency(tx, input.currency);
  const found = await lockProduct(tx, id);
  const source =
    found.options.length > 0 ? found : await giveOptions(tx, author, found, input.own_options ?? []);
  const { options, price = source.price } = input;
  const { id: _id, slug: _slug, stock, ...copied } = { ...source, ...(price !== source.price && UNPRICED) };
  const values = {
    ...copied,
    ...checkedOffer({ ...copied, price }, source),
    name: renamedFor(source.name, source.options, options),
    options,
    sku: null,
    barcode: null,
    importKey: null,
    archivedAt: null,
  };
  const counted = stock === null ? null : 0;
  return addProduct(tx, author, values, input.stock === undefined ? counted : toThousandths(input.stock));
}
