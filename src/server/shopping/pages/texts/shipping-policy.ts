import { contactSection, type PageWriter, section } from "./page-text.ts";

export const shippingPolicy: PageWriter = {
  es: (store) => ({
    title: "Política de envíos",
    summary: `Cómo prepara y entrega ${store.name} tus pedidos en Cuba.`,
    isNumbered: true,
    sections: [
      section(
        "Preparación del pedido",
        "Procesamos los pedidos en 1-2 días hábiles. Si eliges pagar por adelantado, el plazo empieza cuando recibimos el pago.",
      ),
      section(
        "Dónde entregamos",
        "Entregamos en Cuba, en las provincias y los municipios que puedes elegir al hacer el pedido. Puedes comprar desde cualquier país.",
        store.pickupAddress &&
          `También puedes recoger el pedido, sin costo, en esta dirección: ${store.pickupAddress}`,
      ),
      section(
        "Precio del envío",
        "Depende de la provincia y del municipio. Lo ves, sumado al total, antes de confirmar el pedido, y solo cambia si hay que corregirlo, como al cambiar la dirección. Si cambia, te avisamos.",
      ),
      section(
        "Tiempo de entrega",
        "Al tiempo de preparación se suma el del viaje, que depende de la distancia. Un apagón, la falta de combustible o el mal tiempo pueden atrasarlo.",
      ),
      section(
        "Dirección y persona que recibe",
        "Escribe la calle, el número, las entrecalles, el reparto y un punto de referencia, y da un teléfono cubano donde contesten. Quien recibe debe tener a mano su carné de identidad.",
      ),
      section(
        "Seguimiento y cancelación",
        "Cada pedido tiene un enlace privado que muestra por dónde va. Desde ese enlace puedes cancelarlo mientras no hayamos empezado a prepararlo.",
      ),
      section(
        "Si hay un problema con la entrega",
        "Si no encontramos a nadie, llamamos para acordar otro momento. Revisa el pedido al recibirlo y, si algo falta o llega dañado, avísanos cuanto antes.",
      ),
      contactSection(
        store,
        "es",
        "Contacto",
        "Para preguntar por un envío, ten a mano la referencia del pedido.",
      ),
    ],
  }),
  en: (store) => ({
    title: "Shipping policy",
    summary: `How ${store.name} prepares your orders and delivers them in Cuba.`,
    isNumbered: true,
    sections: [
      section(
        "Order processing",
        "Orders are processed within 1-2 business days. If you choose to pay in advance, that time starts when we receive the payment.",
      ),
      section(
        "Where we deliver",
        "We deliver in Cuba, to the provinces and municipalities that you can choose at checkout. You can order from any country.",
        store.pickupAddress &&
          `You can also pick your order up, free of charge, at this address: ${store.pickupAddress}`,
      ),
      section(
        "Shipping cost",
        "It depends on the province and the municipality. You see it, added to the total, before you place the order, and it changes only if it must be corrected, as for a new address. If it does, we tell you.",
      ),
      section(
        "Delivery time",
        "Travel time comes on top of processing, and depends on the distance. A blackout, a fuel shortage or bad weather can delay it.",
      ),
      section(
        "Address and recipient",
        "Give the street, number, cross streets, neighbourhood and a landmark, and a Cuban phone that someone will answer. The recipient should have their identity card at hand.",
      ),
      section(
        "Tracking and cancelling",
        "Every order has a private link that shows how far along it is. You can cancel from that link until we start preparing the order.",
      ),
      section(
        "If something goes wrong",
        "If nobody is in, we call to agree on another time. Check the order when it arrives, and tell us as soon as you can if anything is missing or damaged.",
      ),
      contactSection(store, "en", "Contact", "To ask about a delivery, have the order's reference at hand."),
    ],
  }),
};
