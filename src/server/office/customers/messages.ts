import type { Localized } from "#domain/text/language.ts";

export const customerMessages = {
  notFound: { es: "Ningún pedido tiene ese teléfono.", en: "No order has that phone." },
  noteChanged: { es: "Cambió la nota de un cliente", en: "Changed a customer's note" },
} satisfies Record<string, Localized>;
