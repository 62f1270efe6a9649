import type { ShippingMethodValue } from "#contract/shipping.ts";
import type { ShippingFailure } from "#domain/money/shipping-price.ts";
import type { Localized } from "#domain/text/language.ts";
import { beneficiaryMessages } from "#server/people/beneficiaries/messages.ts";

export const DELIVERY_LABELS: Record<ShippingMethodValue, Localized> = {
  home_shipping: { es: "Entrega a domicilio", en: "Home delivery" },
  local_pickup: { es: "Recogida en la tienda", en: "Local pickup" },
};

export const TARIFF_FAILURES: Record<ShippingFailure, Localized> = {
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
