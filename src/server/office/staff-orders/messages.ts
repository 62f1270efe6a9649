import type { Localized, MerchantText } from "#domain/text/language.ts";
import { inLanguage } from "#domain/text/language.ts";
import type { FieldChange } from "#server/people/change-log/tables.ts";

export const staffOrderMessages = {
  priceTooLow: (name: string, least: string): Localized => ({
    es: `No puedes vender «${name}» a menos de ${least}. Una rebaja mayor la tiene que hacer el dueño.`,
    en: `You cannot sell “${name}” for less than ${least}. Only the owner can take off more.`,
  }),
  discountTooLarge: (most: string): Localized => ({
    es: `En este pedido puedes rebajar hasta ${most}.`,
    en: `You can take up to ${most} off this order.`,
  }),
  totalChanged: (total: string): Localized => ({
    es: `El total cambió: ahora es ${total}. Revísalo y guarda de nuevo.`,
    en: `The total changed: it is now ${total}. Check it and save again.`,
  }),
  noTariff: (place: string): Localized => ({
    es: `La tienda no tiene precio de envío para ${place}. Escribe cuánto cobras por llevarlo.`,
    en: `The store has no delivery price for ${place}. Type what you charge to take it there.`,
  }),
  tooLarge: { es: "El total del pedido es demasiado grande.", en: "The order's total is too large." },
  entered: (fields: FieldChange[]) => ({ es: "Anotó el pedido", en: "Entered order", fields }),
  priceOf: (name: MerchantText): Localized => ({
    es: `Precio de «${name.es}»`,
    en: `Price of “${inLanguage(name, "en")}”`,
  }),
  discount: { es: "Rebaja", en: "Discount" },
  shipping: { es: "Envío", en: "Delivery" },
};
