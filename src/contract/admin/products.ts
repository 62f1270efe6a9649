import { z } from "@hono/zod-openapi";
import { isBarcode, tidyBarcode } from "#domain/catalog/barcode.ts";
import {
  MAX_BARCODE_LENGTH,
  MAX_DESCRIPTION_LENGTH,
  MAX_PRODUCT_BODY_BYTES,
  MAX_PRODUCT_PICTURES,
  MAX_SKU_LENGTH,
  MAX_TITLE_LENGTH,
} from "#domain/catalog/product-limits.ts";
import { PRODUCT_VIEWS } from "#domain/catalog/product-views.ts";
import { MAX_PER_PAGE, MAX_PRICE, MAX_SEARCH_LENGTH, MAX_STOCK } from "#domain/store/limits.ts";
import { amount, currencyCode, dataReply, pageOf, quantity } from "../envelopes.ts";
import {
  havanaDayInput,
  id,
  line,
  MAX_ID,
  optional,
  pageQuery,
  quantityInput,
  text,
  wholeNumber,
} from "../fields.ts";
import {
  forStaff,
  idParams,
  merchantLine,
  pricedIn,
  repeatableHeaders,
  storedText,
  version,
  versionInput,
} from "./access.ts";
import { soldAs, soldAsInput } from "./sold-as.ts";

export const adminProductSummary = z
  .object({
    id: z.int(),
    name: storedText,
    slug: z.string(),
    sku: z.string().nullable(),
    barcode: z.string().nullable(),
    category_id: z.int().nullable(),
    currency: currencyCode,
    price: amount,
    sale_price: amount.nullable(),
    is_free: z.boolean().describe("Whether a price or sale price of 0 is meant."),
    is_on_sale: z.boolean().describe("Whether the sale price holds now."),
    stock: quantity
      .nullable()
      .describe("Null when it is not counted. A combo's is how many its parts allow."),
    low_stock_at: z.int(),
    image: z.string(),
    is_published: z.boolean(),
    is_archived: z.boolean(),
    ...soldAs.shape,
  })
  .openapi("AdminProductSummary");
export type AdminProductSummary = z.infer<typeof adminProductSummary>;

const holder = z.object({
  id: z.int(),
  name: storedText,
  is_published: z.boolean(),
  is_archived: z.boolean(),
});
export type Holder = z.infer<typeof holder>;

const adminProduct = adminProductSummary
  .extend({
    version: version.describe("Changes whenever anything but the stock does."),
    combos: z.array(holder).describe("Those that hold it."),
    short_description: storedText,
    full_description: storedText,
    sale_starts_on: z.iso.date().nullable(),
    sale_ends_on: z.iso.date().nullable().describe("The sale's last day."),
    pictures: z
      .array(z.string())
      .describe(
        "Their ids. One that was imported and not fetched has a stand-in that starts with `import-`.",
      ),
  })
  .openapi("AdminProduct");
export type AdminProduct = z.infer<typeof adminProduct>;

export const productFilter = z.object({
  search: optional(line(MAX_SEARCH_LENGTH)).describe("Words of the name, the SKU or the barcode."),
  category: optional(wholeNumber(0, MAX_ID)).describe("Its id, or 0 for products with none."),
  show: optional(z.enum(PRODUCT_VIEWS)).describe("By default, all that are not archived."),
});
export type ProductFilter = z.infer<typeof productFilter>;

const adminProductQuery = productFilter.extend({
  ...pageQuery.shape,
  ids: optional(
    z
      .string()
      .transform((list): unknown[] => list.split(","))
      .pipe(z.array(id).max(MAX_PER_PAGE)),
  ).describe("Only these, archived or not, with commas between them."),
});
export type AdminProductQuery = z.infer<typeof adminProductQuery>;

const price = wholeNumber(0, MAX_PRICE).describe("In minor units of the main currency.");
export const stockInput = quantityInput(0, MAX_STOCK);
const description = optional(
  z.object({ es: optional(text(MAX_DESCRIPTION_LENGTH)), en: optional(text(MAX_DESCRIPTION_LENGTH)) }),
);

const barcodeInput = z
  .string()
  .overwrite(tidyBarcode)
  .max(MAX_BARCODE_LENGTH)
  .refine((code) => code === "" || isBarcode(code), {
    params: {
      text: {
        es: "Eso no es un código de barras. Escanéalo, o copia todos los números de la etiqueta.",
        en: "That is not a barcode. Scan it, or copy all the digits on the label.",
      },
    },
  })
  .nullable()
  .transform((code) => code || null)
  .describe("Null or empty takes it off. A UPC-A and its EAN-13, with a leading zero, are the same code.");

const productInput = z.object({
  name: merchantLine(MAX_TITLE_LENGTH),
  sku: optional(line(MAX_SKU_LENGTH)),
  barcode: barcodeInput.optional(),
  category_id: optional(id),
  new_category: optional(line(MAX_TITLE_LENGTH)).describe(
    "A name, instead of `category_id`. The category is created unless one has that name.",
  ),
  price,
  sale_price: optional(price),
  is_free: z
    .boolean()
    .default(false)
    .describe("Needed to publish it with a price or sale price of 0. With neither, it is stored as false."),
  sale_starts_on: optional(havanaDayInput),
  sale_ends_on: optional(havanaDayInput),
  low_stock_at: optional(wholeNumber(0, MAX_STOCK)),
  short_description: description,
  full_description: description,
  pictures: optional(z.array(z.string().regex(/^(import-)?[0-9a-f]{16}$/)).max(MAX_PRODUCT_PICTURES)),
  is_published: z.boolean().default(true),
  ...soldAsInput.shape,
});
export type ProductInput = z.infer<typeof productInput>;

const newProduct = productInput.extend({ stock: optional(stockInput), currency: pricedIn });
export type NewProduct = z.infer<typeof newProduct>;

export const stockCount = z.object({
  seen: stockInput.nullable().describe("The stock that was read. If it has moved, the answer is 409."),
  value: stockInput.nullable().describe("Null stops counting it."),
});
export type StockCount = z.infer<typeof stockCount>;

export const quickEdit = z.object({
  price: z.object({ seen: price, value: price }).optional(),
  stock: stockCount.optional(),
});
export type QuickEdit = z.infer<typeof quickEdit>;

const archiveInput = z.object({
  is_archived: z.boolean(),
  unpublish_combos: z
    .boolean()
    .default(false)
    .describe("Confirms that the combos that hold it leave the store."),
});
export type ArchiveInput = z.infer<typeof archiveInput>;

export const productReplies = { 200: dataReply("The product.", adminProduct) };

export const listProducts = forStaff.get("/api/admin/products", {
  query: adminProductQuery,
  responses: { 200: dataReply("By name.", pageOf(adminProductSummary)) },
});

export const showProduct = forStaff.get("/api/admin/products/{id}", {
  params: idParams,
  responses: productReplies,
});

export const createProduct = forStaff.post("/api/admin/products", {
  "x-max-body-bytes": MAX_PRODUCT_BODY_BYTES,
  headers: repeatableHeaders,
  body: newProduct,
  responses: productReplies,
});

export const updateProduct = forStaff.put("/api/admin/products/{id}", {
  description:
    "Replaces all but the stock and the slug. `barcode`, `unit`, `step`, `parts`, `tiers`, `max_per_order`, `family`, `options` and `cost` stay as they are when left out.",
  "x-max-body-bytes": MAX_PRODUCT_BODY_BYTES,
  params: idParams,
  body: productInput.extend({ version: versionInput }),
  responses: productReplies,
});

export const quickEditProduct = forStaff.patch("/api/admin/products/{id}", {
  description:
    "Sets the price, the stock or both, by the rules of a full save. If either is no longer as seen, the answer is 409 with `current`.",
  params: idParams,
  body: quickEdit,
  responses: productReplies,
});

export const setBarcode = forStaff.put("/api/admin/products/{id}/barcode", {
  description: "Replaces the product's barcode. A code that another product has gets 422, which names it.",
  params: idParams,
  body: z.object({ barcode: barcodeInput }),
  responses: productReplies,
});

export const archiveProduct = forStaff.put("/api/admin/products/{id}/archived", {
  description:
    "Archiving unpublishes it. A restored product stays unpublished. For a part of a combo, the answer is 409 with `combos` until that is confirmed.",
  params: idParams,
  body: archiveInput,
  responses: productReplies,
});
