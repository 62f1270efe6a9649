import type { Localized } from "#domain/text/language.ts";

export const stockAlertMessages = {
  requested: { es: "Te escribiremos cuando vuelva.", en: "We will write to you when it is back." },
  noted: {
    es: "Lo anotamos, pero la tienda aún no envía correos. Vuelve a mirar en unos días.",
    en: "We have noted it, but the store sends no mail yet. Look again in a few days.",
  },
  inStock: { es: "Ese producto ya está disponible.", en: "That product is in stock." },
  subject: (name: string): Localized => ({ es: `Ya está disponible: ${name}`, en: `Back in stock: ${name}` }),
  isBack: (name: string): Localized => ({
    es: `Nos pediste que te avisáramos cuando volviera este producto, y ya lo tenemos: ${name}.`,
    en: `You asked us to tell you when this product was back, and it is: ${name}.`,
  }),
  onlyOnce: {
    es: "No queda reservado, así que puede agotarse otra vez. Este es el único aviso que te enviaremos.",
    en: "It is not reserved, so it may sell out again. This is the only notice that we will send you.",
  },
  view: { es: "Ver el producto", en: "View the product" },
};
