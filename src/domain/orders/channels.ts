import type { Localized } from "../text/language.ts";

/** How an order reached the store. Staff enter those of a chat and of the counter. */
export const CHANNELS = ["web", "chat", "counter"] as const;
export type Channel = (typeof CHANNELS)[number];

export const CHANNEL_NAMES: Record<Channel, Localized> = {
  web: { es: "Web", en: "Web" },
  chat: { es: "Chat", en: "Chat" },
  counter: { es: "Mostrador", en: "Counter" },
};

/** Only staff can choose the counter. */
export const DELIVERY_METHODS = ["home_shipping", "local_pickup", "counter"] as const;
export type DeliveryMethod = (typeof DELIVERY_METHODS)[number];
