import { z } from "@hono/zod-openapi";
import { dataReply } from "./envelopes.ts";
import { routesTagged } from "./route.ts";

const route = routesTagged("Store");

const banner = z
  .object({ image: z.string(), title: z.string(), text: z.string(), link: z.string() })
  .openapi("Banner");
export type Banner = z.infer<typeof banner>;

export const storeInfo = z
  .object({
    store_name: z.string(),
    store_description: z.string(),
    store_address: z.string().nullable(),
    store_phone: z.string().nullable(),
    is_landline: z.literal(true).optional().describe("WhatsApp cannot reach `store_phone`."),
    store_email: z.string().nullable(),
    store_logo: z.string().nullable(),
    facebook_url: z.string().nullable(),
    twitter_url: z.string().nullable(),
    instagram_url: z.string().nullable(),
    static_banners: z.array(z.string()).describe("The banners' pictures."),
    banners: z.array(banner).describe("The same banners with their captions and links."),
    lowestPriceFormatted: z
      .string()
      .nullable()
      .describe("For the banner of a store that has no other. Null when it has one, or has no product."),
    takes_cards: z.boolean().describe("A form that takes Visa and Mastercard is on offer."),
    sends_mail: z.boolean().describe("False until the store has a mail server."),
    shop_page_size: z.int().describe("Products on a page of the shop."),
    accent_color: z.string(),
    is_demo: z.boolean(),
  })
  .openapi("StoreInfo");
export type StoreInfo = z.infer<typeof storeInfo>;

export const showStoreInfo = route.get("/api/settings/store-info", {
  responses: { 200: dataReply("The store's details.", storeInfo) },
});
