import { contactSection, type PageWriter, section } from "./page-text.ts";

export const faq: PageWriter = {
  es: (store) => ({
    title: "Preguntas frecuentes",
    summary: `Lo que conviene saber antes de comprar en ${store.name}.`,
    sections: [
      section(
        "¿Puedo comprar desde fuera de Cuba?",
        "Sí. Pon tus datos como comprador, y los de quien recibe en Cuba como beneficiario.",
      ),
      section(
        "¿Necesito una cuenta?",
        "No. Con una cuenta guardas a tus beneficiarios, ves tus pedidos y los repites con un toque.",
      ),
      section(
        "¿Cómo puedo pagar?",
        store.paymentForms && `Puedes elegir: ${store.paymentForms}.`,
        `Al hacer el pedido ves los detalles de cada forma de pago. Los precios se muestran en ${store.currencies}.`,
      ),
      section(
        "¿Cuánto cuesta el envío y cuánto demora?",
        "El precio depende del municipio y lo ves antes de confirmar. Procesamos el pedido en 1-2 días hábiles, y después sale hacia su destino.",
      ),
      section(
        "¿Puedo recoger el pedido?",
        store.pickupAddress
          ? `Sí, sin costo, en esta dirección: ${store.pickupAddress}`
          : "Por ahora solo entregamos a domicilio.",
      ),
      section("¿Por qué piden el carné de identidad?", "Para entregar el pedido a la persona correcta."),
      section(
        "¿Cómo sigo o cancelo mi pedido?",
        "Con el enlace privado que recibes al hacerlo. Puedes cancelarlo ahí mientras no hayamos empezado a prepararlo.",
      ),
      section(
        "Se cayó la conexión al confirmar. ¿Qué hago?",
        "Vuelve a confirmar en la misma página: el pedido no se duplica.",
      ),
      section(
        "¿Cómo descargo o borro mis datos?",
        "En tu perfil puedes descargar tus datos y eliminar tu cuenta.",
      ),
      contactSection(store, "es", "¿Tienes otra pregunta?", "Con gusto te respondemos."),
    ],
  }),
  en: (store) => ({
    title: "Frequently asked questions",
    summary: `What is worth knowing before you buy from ${store.name}.`,
    sections: [
      section(
        "Can I buy from outside Cuba?",
        "Yes. Enter your own details as the buyer, and those of the person in Cuba as the beneficiary.",
      ),
      section(
        "Do I need an account?",
        "No. With one, you can save your beneficiaries, see your orders and repeat them in one tap.",
      ),
      section(
        "How can I pay?",
        store.paymentForms && `You can choose: ${store.paymentForms}.`,
        `Checkout gives the details of each way to pay. Prices are shown in ${store.currencies}.`,
      ),
      section(
        "What does delivery cost, and how long does it take?",
        "The price depends on the municipality, and you see it before you order. We process the order within 1-2 business days, and then it sets off.",
      ),
      section(
        "Can I pick my order up?",
        store.pickupAddress
          ? `Yes, free of charge, at this address: ${store.pickupAddress}`
          : "For now we only deliver to the door.",
      ),
      section("Why do you ask for an identity number?", "So that we hand the order to the right person."),
      section(
        "How do I follow or cancel my order?",
        "With the private link that you get when you place it. You can cancel there until we start preparing it.",
      ),
      section(
        "The connection dropped as I ordered. What now?",
        "Place the order again on the same page: it is never doubled.",
      ),
      section(
        "How do I download or erase my data?",
        "In your profile you can download your data and delete your account.",
      ),
      contactSection(store, "en", "Another question?", "We are glad to answer."),
    ],
  }),
};
