import { WEIGHT_TOLERANCE_PERCENT } from "#domain/orders/amendment.ts";
import { MAX_ORDER_LINES } from "#domain/store/limits.ts";
import type { Localized } from "#domain/text/language.ts";

export const amendMessages = {
  unknownLine: { es: "Ese producto ya no está en el pedido.", en: "That item is no longer in the order." },
  unknownPart: (combo: string): Localized => ({
    es: `«${combo}» no lleva ese producto.`,
    en: `“${combo}” does not hold that product.`,
  }),
  notForSale: (name: string): Localized => ({
    es: `«${name}» no está a la venta.`,
    en: `“${name}” is not for sale.`,
  }),
  sameProduct: (name: string): Localized => ({
    es: `«${name}» ya es ese producto. Cambia su cantidad.`,
    en: `“${name}” is that product already. Change its quantity.`,
  }),
  keepsAll: (name: string, quantity: string): Localized => ({
    es: `De «${name}» deben quedar menos de ${quantity}, o no habría nada que sustituir.`,
    en: `Less than ${quantity} of “${name}” must stay, or there would be nothing to replace.`,
  }),
  overweight: (name: string, weight: string, agreed: string): Localized => ({
    es: `«${name}»: ${weight} pasa en más de un ${WEIGHT_TOLERANCE_PERCENT} % de ${agreed}. Quita un poco, o indica que el cliente lo aceptó.`,
    en: `“${name}”: ${weight} is more than ${WEIGHT_TOLERANCE_PERCENT}% over ${agreed}. Take some off, or say that the buyer agreed.`,
  }),
  emptyCombo: (combo: string): Localized => ({
    es: `«${combo}» se quedaría vacío. Quita el combo entero.`,
    en: `“${combo}” would be left empty. Take the whole combo off.`,
  }),
  emptyOrder: {
    es: "El pedido se quedaría vacío. Si no puedes servir nada, cancélalo.",
    en: "The order would be left empty. If you can supply nothing, cancel it.",
  },
  shortReplacement: {
    es: "Una reposición no puede ir incompleta. Sustituye lo que falta, o cancélala y responde de nuevo a su reclamación.",
    en: "A replacement cannot go out short. Substitute what is missing, or cancel it and answer its claim again.",
  },
  tooManyLines: {
    es: `Un pedido admite ${MAX_ORDER_LINES} líneas como máximo.`,
    en: `An order holds at most ${MAX_ORDER_LINES} lines.`,
  },
  tooLarge: { es: "El total es demasiado grande.", en: "The total is too large." },
  shortOfStock: (name: string, needed: string, stock: string): Localized => ({
    es: `De «${name}» hacen falta ${needed} más, y en existencias hay ${stock}.`,
    en: `“${name}” needs ${needed} more, and the stock has ${stock}.`,
  }),
  noRate: (currency: string): Localized => ({
    es: `La tienda ya no tiene tasa para ${currency}, la moneda del pedido, así que no puede añadirle productos.`,
    en: `The store no longer has a rate for ${currency}, the order's currency, so it cannot add products to it.`,
  }),
  pickedUp: {
    es: "Este pedido se recoge en la tienda: no tiene dirección ni envío.",
    en: "This order is picked up at the store: it has no address and no shipping.",
  },
  totalChanged: (total: string): Localized => ({
    es: `Un precio cambió mientras tanto, y el total sería ${total}. No se guardó nada. Revísalo y guarda de nuevo.`,
    en: `A price changed meanwhile, and the total would be ${total}. Nothing was saved. Check it and save again.`,
  }),
};
