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
  codeNeedsCustomer: (code: string): Localized => ({
    es: `El código ${code} tiene un límite por cliente. Añade el cliente, o quita el código.`,
    en: `The code ${code} has a limit for each customer. Add the customer, or take the code off.`,
  }),
  codeUsedByCustomer: (code: string): Localized => ({
    es: `Este cliente ya usó el código ${code}. Quítalo para seguir.`,
    en: `This customer has already used the code ${code}. Take it off to go on.`,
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
