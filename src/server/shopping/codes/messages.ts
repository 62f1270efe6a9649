import type { Localized } from "#domain/text/language.ts";

export const codeMessages = {
  applied: (code: string): Localized => ({
    es: `Código ${code} aplicado.`,
    en: `Code ${code} applied.`,
  }),
  freeDelivery: { es: "El envío es gratis.", en: "Delivery is free." },
  leavesOver: (amount: string): Localized => ({
    es: `Al vale le sobran ${amount}, que se pierden si no añades más productos.`,
    en: `${amount} of the voucher is left over, and is lost unless you add more products.`,
  }),
  replaces: (name: string): Localized => ({
    es: `Te ahorra más que «${name}», y no se suman.`,
    en: `It saves you more than “${name}”, and they do not add up.`,
  }),
  loses: (code: string, name: string): Localized => ({
    es: `Aplicamos «${name}», porque el código ${code} no te ahorra más. El código no se gasta.`,
    en: `We applied “${name}”, since the code ${code} saves you no more. The code is not used up.`,
  }),
  awaitsDelivery: (code: string): Localized => ({
    es: `El código ${code} da envío gratis. Se aplica cuando hay envío que pagar y es tu mejor descuento.`,
    en: `The code ${code} gives free delivery. It applies when there is a delivery to pay and it is your best discount.`,
  }),
  savesNothing: (code: string): Localized => ({
    es: `El código ${code} no rebaja esta compra, así que no se gasta.`,
    en: `The code ${code} saves nothing on this order, so it is not used up.`,
  }),
};
