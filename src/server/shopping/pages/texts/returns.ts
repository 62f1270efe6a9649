import { contactSection, type PageWriter, section } from "./page-text.ts";

export const returns: PageWriter = {
  es: (store) => ({
    title: "Devoluciones",
    summary: `Qué hace ${store.name} si cambias de idea o algo llega mal.`,
    sections: [
      section(
        "Si cambias de idea",
        "Cancela el pedido desde su enlace privado, sin costo, mientras no hayamos empezado a prepararlo. Si ya empezamos, habla con nosotros.",
      ),
      section(
        "Si algo llega mal",
        "Revisa el pedido delante de quien lo entrega. Si un producto falta, está dañado o vencido, o no es el que pediste, díselo ahí mismo o avísanos cuanto antes. Te lo cambiamos o te devolvemos su importe.",
        store.claimDays > 0 &&
          `Hasta ${store.claimDays === 1 ? "un día" : `${store.claimDays} días`} después de la entrega puedes reclamar desde el enlace del pedido, con fotos si las tienes. Ahí ves la respuesta: la devolución de lo que pagaste por ese producto, una reposición sin costo, o el motivo por el que no la aceptamos.`,
      ),
      section(
        "Lo que no se devuelve",
        "Por higiene, no aceptamos alimentos frescos o congelados ni productos abiertos, salvo que hayan llegado en mal estado.",
      ),
      section(
        "Cómo te devolvemos el dinero",
        "En la moneda del pedido y, siempre que se pueda, por la misma vía por la que pagaste.",
      ),
      contactSection(
        store,
        "es",
        "Para pedir una devolución",
        "Ten a mano la referencia del pedido y, si puedes, una foto del producto.",
      ),
    ],
  }),
  en: (store) => ({
    title: "Returns",
    summary: `What ${store.name} does if you change your mind or something arrives wrong.`,
    sections: [
      section(
        "If you change your mind",
        "Cancel the order from its private link, at no cost, until we start preparing it. If we have already started, talk to us.",
      ),
      section(
        "If something arrives wrong",
        "Check the order in front of whoever delivers it. If a product is missing, damaged, out of date or not what you ordered, say so there and then, or tell us as soon as you can. We replace it or refund its price.",
        store.claimDays > 0 &&
          `Up to ${store.claimDays === 1 ? "one day" : `${store.claimDays} days`} after the delivery you can make a claim from the order's link, with photos if you have any. The answer shows there: a refund of what you paid for that product, a replacement at no charge, or the reason why we do not accept it.`,
      ),
      section(
        "What cannot be returned",
        "For hygiene, we do not take back fresh or frozen food or opened products, unless they arrived in bad condition.",
      ),
      section(
        "How we refund you",
        "In the order's currency and, whenever possible, the same way that you paid.",
      ),
      contactSection(
        store,
        "en",
        "To ask for a return",
        "Have the order's reference at hand and, if you can, a photo of the product.",
      ),
    ],
  }),
};
