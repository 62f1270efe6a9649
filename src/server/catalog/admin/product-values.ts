import { isDeepStrictEqual } from "node:util";
import type { ProductInput } from "#contract/admin/products.ts";
import { DEFAULT_LOW_STOCK_AT } from "#domain/catalog/product-limits.ts";
import { zeroPriceOf } from "#domain/money/zero-price.ts";
import type { MerchantText } from "#domain/text/language.ts";
import { endOfHavanaDay, startOfHavanaDay } from "#domain/time/havana-time.ts";
import { requirePictures } from "#server/terms/pictures/uploads.ts";
import { fieldRefusal } from "../../platform/http/refusal.ts";
import type { StoredPictures } from "../../platform/media/media-store.ts";
import { productMessages } from "../products/messages.ts";
import { saleDays, standInFor } from "../products/present-admin.ts";
import type { ProductPicture, ProductRow, products } from "../products/tables.ts";

export type ProductValues = Omit<typeof products.$inferInsert, "slug"> & Offer;

/** An empty English text equals a missing one, so neither replaces the other. */
function textOf({ es = "", en }: Partial<MerchantText> = {}, old?: MerchantText): MerchantText {
  return old && isDeepStrictEqual([old.es, old.en || ""], [es, en ?? ""]) ? old : { es, en };
}

/** A picture that the product already has keeps its source, by which the next import finds the picture. */
function picturesOf(ids: string[], old: ProductPicture[], stored: StoredPictures): ProductPicture[] {
  const unclaimed = [...old];
  return ids.map((id) => {
    const position = unclaimed.findIndex((picture) => picture.id === id || standInFor(picture) === id);
    const [kept] = position < 0 ? [] : unclaimed.splice(position, 1);
    if (!kept) requirePictures(stored, "pictures", [id]);
    return kept ?? { id };
  });
}

type Offer = Pick<ProductRow, "price" | "salePrice" | "isFree" | "isPublished">;

/** The rules of a product's prices, for the full form and the quick edit alike. */
export function checkedOffer({ price, salePrice, isFree, isPublished }: Offer, old?: ProductRow): Offer {
  const zero = zeroPriceOf({ price, salePrice });
  if (zero && isPublished && !isFree) throw fieldRefusal(zero, productMessages.unmeantZero);
  const isRepriced = price !== old?.price || salePrice !== old.salePrice;
  if (isRepriced && salePrice !== null && salePrice >= price)
    throw fieldRefusal("sale_price", productMessages.saleNotLower(salePrice));
  return { price, salePrice, isFree: isFree && zero !== undefined, isPublished };
}

function salePeriodOf(
  input: ProductInput,
  old?: ProductRow,
): Pick<ProductRow, "saleStartsAt" | "saleEndsAt"> {
  const { sale_starts_on: first, sale_ends_on: last } = input;
  if (first && last && last < first) throw fieldRefusal("sale_ends_on", productMessages.saleEndsFirst);
  // An imported sale may start or end in the middle of a day. The hour stays unless the day changes.
  const oldDays = old && saleDays(old);
  const startsAt = first ? startOfHavanaDay(first) : null;
  const endsAt = last ? endOfHavanaDay(last) : null;
  return {
    saleStartsAt: old && first === oldDays?.sale_starts_on ? old.saleStartsAt : startsAt,
    saleEndsAt: old && last === oldDays?.sale_ends_on ? old.saleEndsAt : endsAt,
  };
}

/** The columns that a form sets, its category aside. */
export function productValues(input: ProductInput, stored: StoredPictures, old?: ProductRow): ProductValues {
  const { price, sale_price: salePrice = null, is_free: isFree, is_published: isPublished } = input;
  if (old?.archivedAt && isPublished) throw fieldRefusal("is_published", productMessages.archived);
  return {
    name: textOf(input.name, old?.name),
    sku: input.sku ?? null,
    barcode: input.barcode,
    ...checkedOffer({ price, salePrice, isFree, isPublished }, old),
    ...salePeriodOf(input, old),
    lowStockAt: input.low_stock_at ?? DEFAULT_LOW_STOCK_AT,
    shortDescription: textOf(input.short_description, old?.shortDescription),
    fullDescription: textOf(input.full_description, old?.fullDescription),
    pictures: picturesOf(input.pictures ?? [], old?.pictures ?? [], stored),
  };
}
