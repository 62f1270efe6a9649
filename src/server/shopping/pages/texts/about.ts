import { contactSection, type PageWriter, section } from "./page-text.ts";

export const about: PageWriter = {
  es: (store) => ({
    title: "Quiénes somos",
    summary: store.description || `${store.name} es una tienda en línea con entrega en Cuba.`,
    sections: [
      section(
        "Para tu casa o para los tuyos",
        `En ${store.name} puedes comprar para ti o para otra persona, estés en Cuba o fuera. Tú eliges y nosotros lo llevamos hasta la puerta.`,
      ),
      section(
        "Cuentas claras",
        `Ves los precios en ${store.currencies}, y el total con el envío antes de confirmar. Aplicamos el mejor descuento sin que tengas que pedirlo.`,
      ),
      section(
        "Pensada para tu conexión",
        "La tienda gasta pocos datos, y tu carrito sigue ahí si se cae la conexión o se va la corriente.",
      ),
      contactSection(store, "es", "Dónde encontrarnos", "Nos gusta saber de ti."),
    ],
  }),
  en: (store) => ({
    title: "About us",
    summary: store.description || `${store.name} is an online store that delivers in Cuba.`,
    sections: [
      section(
        "For your home or your family's",
        `At ${store.name} you can shop for yourself or for someone else, from Cuba or from abroad. You choose, and we take it to the door.`,
      ),
      section(
        "Clear prices",
        `You see prices in ${store.currencies}, and the total with shipping before you order. We apply the best discount without your asking.`,
      ),
      section(
        "Made for your connection",
        "The store uses little data, and your cart is still there if the line drops or the power goes.",
      ),
      contactSection(store, "en", "Where to find us", "We like to hear from you."),
    ],
  }),
};
