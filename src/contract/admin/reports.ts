import { z } from "@hono/zod-openapi";
import { CHANNELS } from "#domain/orders/channels.ts";
import { PAYMENT_KINDS } from "#domain/orders/payment-kinds.ts";
import { amount, currencyCode, dataReply, pageOf, quantity, weighedIn } from "../envelopes.ts";
import { havanaDayInput, optional, pageQuery } from "../fields.ts";
import { forOwners } from "./access.ts";

const periodQuery = z.object({
  month: optional(z.string().regex(/^2[01]\d\d-(0[1-9]|1[0-2])$/)).describe(
    "A calendar month, as 2026-03. By default, this one.",
  ),
  from: optional(havanaDayInput).describe("With `to`, any range of days. Either one alone is that day."),
  to: optional(havanaDayInput),
});
export type PeriodQuery = z.infer<typeof periodQuery>;

const reportQuery = periodQuery.extend({
  ...pageQuery.shape,
  in: optional(z.enum(["main", "pesos"])).describe("`pesos` gives CUP at the rate of each order's day."),
});
export type ReportQuery = z.infer<typeof reportQuery>;

const goodsFigures = z.object({
  goods: amount.describe("The lines' totals, less their shares of the discount."),
  uncosted: amount.describe("The part of `goods` whose lines have no cost."),
  cost: amount,
  spoiled: amount.describe("The cost of the goods that came back and did not go on sale again."),
  spoiled_uncosted: z.int().describe("How many such returned lines have no cost."),
  margin: amount.describe("Over the lines that have a cost, less `spoiled`."),
  margin_percent: z.number().nullable().describe("Of those lines' sales. Null when they have none."),
});
export type GoodsFigures = z.infer<typeof goodsFigures>;

const orderFigures = goodsFigures.extend({
  orders: z.int(),
  delivery: amount,
  waived: amount.describe("What refunds and waivers took off the price."),
  waived_costed: amount.describe("The part of `waived` that is taken off `margin`."),
  total: amount.describe("`goods` and `delivery`, less `waived`."),
});
export type OrderFigures = z.infer<typeof orderFigures>;

const received = z.object({
  currency: currencyCode,
  method: z.enum(PAYMENT_KINDS),
  taken: amount.describe("Less the change that was given in this currency."),
  refunded: amount,
  net: amount,
});
export type Received = z.infer<typeof received>;

const stockFigures = z.object({
  products: z.int(),
  at_price: amount,
  at_cost: amount.describe("Of the products that have a cost."),
  uncosted_products: z.int(),
  uncosted_at_price: amount,
});
export type StockFigures = z.infer<typeof stockFigures>;

const named = { id: z.int().nullable(), name: z.string() };

const report = z
  .object({
    from: z.iso.date(),
    to: z.iso.date(),
    today: z.iso.date(),
    currency: currencyCode,
    main_currency: currencyCode,
    offers_pesos: z.boolean().describe("Whether the store has CUP, and `in=pesos` can give other figures."),
    has_costs: z.boolean().describe("Whether any product, or any line of the period, has a cost."),
    is_exportable: z
      .boolean()
      .describe("False when the period has too many lines for the accountant's files."),
    totals: orderFigures.extend({ unpaid: amount.describe("The part of `total` that is still owed.") }),
    unrated: z
      .object({ orders: z.int(), total: amount.describe("In the main currency.") })
      .describe("With `in=pesos`, the orders that are left out because their day's rate is not known."),
    step: z.enum(["day", "month"]),
    series: z.array(orderFigures.extend({ from: z.iso.date() })),
    channels: z.array(orderFigures.extend({ channel: z.enum(CHANNELS) })),
    categories: z
      .array(
        goodsFigures.extend({
          ...named,
          subcategories: z
            .array(goodsFigures.extend(named))
            .describe("Those that sold. Their figures are part of its own."),
        }),
      )
      .describe("Each product's present top category. With none, `id` is null."),
    products: pageOf(goodsFigures.extend({ ...named, quantity, unit: weighedIn })),
    received: z
      .array(received)
      .describe("The money that moved in the period, whatever the day of its order."),
    stock_losses: z
      .object({
        cost: amount.describe("In the main currency, at the cost of that moment."),
        uncosted: z.int().describe("How many have no cost."),
      })
      .describe("What was taken off the stock as waste or loss in the period. No margin has it."),
    stock: z
      .object({ currency: currencyCode, on_sale: stockFigures, reserved: stockFigures })
      .describe("Now, whatever the period. `reserved` is what open orders hold."),
  })
  .openapi("Report");
export type Report = z.infer<typeof report>;

export const showReport = forOwners.get("/api/admin/reports", {
  query: reportQuery,
  responses: { 200: dataReply("The period's sales and money, and the stock's value.", report) },
});

export const exportAccounts = forOwners.get("/api/admin/reports/accounts", {
  query: periodQuery,
  responses: {
    200: {
      description: "A workbook with the period's lines, its payments and a summary.",
      content: {
        "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": { schema: z.string() },
      },
    },
  },
});

const csvOf = (description: string) => ({
  query: periodQuery,
  responses: { 200: { description, content: { "text/csv": { schema: z.string() } } } },
});

export const exportLines = forOwners.get(
  "/api/admin/reports/lines",
  csvOf("A row for each line, delivery and waived amount of the period's orders."),
);

export const exportPayments = forOwners.get(
  "/api/admin/reports/payments",
  csvOf("A row for each payment and refund of the period."),
);
