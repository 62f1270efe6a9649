import type { Localized } from "#domain/text/language.ts";

export const ratingMessages = {
  notDelivered: {
    es: "Solo se pueden valorar los productos de un pedido entregado.",
    en: "Only the products of a delivered order can be rated.",
  },
  buyerErased: {
    es: "Este pedido ya no admite valoraciones: se borraron los datos de quien lo hizo.",
    en: "This order no longer takes ratings: its buyer's details have been erased.",
  },
  notInOrder: {
    es: "Ese producto no está en este pedido o ya no está a la venta.",
    en: "That product is not in this order, or is no longer for sale.",
  },
  ratedElsewhere: {
    es: "Ya valoraste este producto en otro pedido. Puedes cambiar tu valoración desde allí.",
    en: "You have rated this product in another order. You can change your rating there.",
  },
} satisfies Record<string, Localized>;
