import type { TariffFailure } from "#domain/money/delivery-price.ts";
import type { DeliveryMethod } from "#domain/orders/channels.ts";
import type { Localized } from "#domain/text/language.ts";
import { beneficiaryMessages } from "#server/people/beneficiaries/messages.ts";

export const DELIVERY_LABELS: Record<DeliveryMethod, Localized> = {
  home_shipping: { es: "Entrega a domicilio", en: "Home delivery" },
  counter: { es: "Venta en el mostrador", en: "Counter sale" },
  local_pickup: { es: "Recogida en la tienda", en: "Local pickup" },
};

export const TARIFF_FAILURES: Record<TariffFailure, Localized> = {
  destinationRequired: {
    es: "La provincia y el municipio son obligatorios",
    en: "Province and municipality are required",
  },
  noTariff: { es: "La tienda aún no tiene precios de envío", en: "Calculation data not found" },
  provinceNotFound: { es: "No encontramos esa provincia entre las de entrega", en: "Province not found" },
  municipalityNotFound: beneficiaryMessages.unknownMunicipality,
};

export const deliveryMessages = {
  homeDescription: { es: "El precio depende del municipio.", en: "The price depends on the municipality." },
  pickupOff: {
    es: "La recogida en la tienda aún no está disponible: estamos trabajando en ello.",
    en: "Local pickup is not available yet: we are working on it.",
  },
} satisfies Record<string, Localized>;

export function pausedPlace(name: string): Localized {
  return { es: `Por ahora no hacemos entregas en ${name}.`, en: `We are not delivering to ${name} for now.` };
}

export const zoneRefusals = {
  notFound: {
    es: "No hay provincia ni municipio con ese código.",
    en: "No province or municipality has that code.",
  },
  otherCurrency: (code: string): Localized => ({
    es: `Un precio manual va en una moneda de la tienda que no sea la principal, y ${code} no lo es.`,
    en: `A manual price is in one of the store's currencies other than the main one, and ${code} is not.`,
  }),
  manualNeedsPrice: {
    es: "Para poner precios en otras monedas, escribe también este.",
    en: "To set prices in other currencies, enter this one too.",
  },
  priceNeeded: (name: string): Localized => ({
    es: `Escribe un precio: ${name} todavía no tiene. Si la entrega es gratis, escribe 0.`,
    en: `Enter a price: ${name} has none yet. If delivery is free, enter 0.`,
  }),
};

export const zoneLog = {
  changed: (name: string): Localized => ({
    es: `Cambió la entrega en ${name}`,
    en: `Changed delivery in ${name}`,
  }),
  coverage: { es: "Cambió las provincias de entrega", en: "Changed the provinces delivered to" },
  pickup: { es: "Cambió la recogida en la tienda", en: "Changed local pickup" },
  pickupAddress: { es: "Dirección de recogida", en: "Pickup address" },
  paused: { es: "en pausa", en: "paused" },
};
