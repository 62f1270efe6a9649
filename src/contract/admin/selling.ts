import { z } from "@hono/zod-openapi";
import { DOUBTS } from "#domain/shopping-list/doubts.ts";
import { MAX_SEARCH_LENGTH } from "#domain/store/limits.ts";
import { amount, currencyCode, dataReply, quantity, weighedIn } from "../envelopes.ts";
import { line, optional } from "../fields.ts";
import { listInput } from "../shopping-lists.ts";
import { forStaff } from "./access.ts";
import { exchanges } from "./tenders.ts";

/** What the screens on which staff enter orders read. */

const saleProduct = z
  .object({
    id: z.int(),
    name: z.string(),
    image: z.string().optional(),
    unit: weighedIn,
    step: quantity,
    stock: quantity.nullable().describe("Null when it is not counted."),
    barcode: z.string().nullable(),
    prices: z
      .record(
        z.string(),
        z.object({
          computed_price: amount,
          tiers: z.array(z.object({ from: quantity, price: amount })).optional(),
        }),
      )
      .describe("By the code of each of the store's currencies."),
  })
  .openapi("SaleProduct");
export type SaleProduct = z.infer<typeof saleProduct>;

const sellingStart = z
  .object({
    products: z.array(saleProduct).describe("The usual ones."),
    currencies: z.array(z.object({ code: currencyCode, exchanges })).describe("The main one first."),
    currency: currencyCode.describe(
      "The one that staff have sold in most lately. At first it is CUP, if the store has it.",
    ),
    payment_forms: z
      .array(z.object({ id: z.int(), name: z.string(), currencies: z.array(currencyCode) }))
      .describe("Those on offer, but for cash, which staff can always take."),
    province: z.string().nullable().describe("Where the store usually delivers."),
    has_codes: z.boolean().describe("Some discount code can be used now."),
    discount_limit: z.int().describe("What this person may take off, in basis points."),
  })
  .openapi("SellingStart");
export type SellingStart = z.infer<typeof sellingStart>;

const candidate = z.object({
  product: saleProduct,
  quantity: quantity.describe("As much as was asked for, whatever the stock."),
  doubts: z.array(z.enum(DOUBTS)),
});
export type ChatCandidate = z.infer<typeof candidate>;

const chatItem = z.object({
  written: z.string(),
  query: z.string(),
  is_asked: z.boolean().describe("False when the message names it without asking for it."),
  is_proposed: z.boolean().describe("The first candidate is a real match, and is in stock."),
  candidates: z.array(candidate),
});
export type ChatItem = z.infer<typeof chatItem>;

const chatReading = z
  .object({
    items: z.array(chatItem),
    left_out: z.array(z.string()).describe("The text that names no product."),
    phones: z
      .array(z.object({ number: z.string(), is_sender: z.boolean() }))
      .describe("In E.164, the senders' first. The store's own is left out."),
  })
  .openapi("ChatReading");
export type ChatReading = z.infer<typeof chatReading>;

export const startSelling = forStaff.get("/api/admin/selling", {
  responses: { 200: dataReply("What a sale starts from.", sellingStart) },
});

export const findSaleProducts = forStaff.get("/api/admin/selling/products", {
  query: z.object({
    search: optional(line(MAX_SEARCH_LENGTH)).describe("Finds published products, the best match first."),
    code: optional(line(MAX_SEARCH_LENGTH)).describe(
      "A whole barcode or SKU, instead. Finds its product even if it is not published.",
    ),
  }),
  responses: { 200: dataReply("What was found.", z.array(saleProduct)) },
});

export const readChat = forStaff.post("/api/admin/selling/readings", {
  description: "Proposes lines for a customer's message, and finds its phones. It stores nothing.",
  body: listInput.pick({ text: true }),
  responses: { 200: dataReply("Its items, in order.", chatReading) },
});
