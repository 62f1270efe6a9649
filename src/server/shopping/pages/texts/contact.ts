import { contactSection, type PageWriter, section } from "./page-text.ts";

export const contact: PageWriter = {
  es: (store) => ({
    title: "Contacto",
    summary: `¿Tienes una duda o un problema? En ${store.name} te ayudamos.`,
    sections: [
      contactSection(store, "es", "Habla con nosotros", "Si es sobre un pedido, dinos su referencia."),
      section("Dónde recoger un pedido", store.pickupAddress),
      section(
        "Para saber de tu pedido",
        "Lo más rápido es abrir su enlace privado, que ves al terminar la compra. Si compraste con tu cuenta, también está entre tus pedidos.",
      ),
      { heading: "En las redes", paragraphs: [], links: store.networkLinks },
    ],
  }),
  en: (store) => ({
    title: "Contact",
    summary: `A question or a problem? ${store.name} is here to help.`,
    sections: [
      contactSection(store, "en", "Talk to us", "If it is about an order, tell us its reference."),
      section("Where to pick up an order", store.pickupAddress),
      section(
        "To check on an order",
        "The quickest way is to open its private link, which you see when you finish buying. If you bought with your account, it is also among your orders.",
      ),
      { heading: "On social networks", paragraphs: [], links: store.networkLinks },
    ],
  }),
};
