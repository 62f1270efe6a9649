import { createRoute, z } from "@hono/zod-openapi";
import { jsonReply } from "./envelopes.ts";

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
    store_email: z.string().nullable(),
    store_logo: z.string().nullable(),
    facebook_url: z.string().nullable(),
    twitter_url: z.string().nullable(),
    instagram_url: z.string().nullable(),
    static_banners: z.array(z.string()).openapi({ description: "The banners' pictures." }),
    banners: z.array(banner).openapi({ description: "The same banners with their captions and links." }),
    lowestPriceFormatted: z.string().nullable().openapi({
      description: "For the banner of a store that has no other. Null when it has one, or has no product.",
    }),
    takes_cards: z.boolean().openapi({ description: "A form that takes Visa and Mastercard is on offer." }),
    sends_mail: z.boolean().openapi({ description: "False until the store has a mail server." }),
    accent_color: z.string(),
    is_demo: z.boolean(),
  })
  .openapi("StoreInfo");
export type StoreInfo = z.infer<typeof storeInfo>;

export const showStoreInfo = createRoute({
  method: "get",
  path: "/api/settings/store-info",
  tags: ["Store"],
  responses: { 200: jsonReply("The store's details.", z.object({ data: storeInfo })) },
});
