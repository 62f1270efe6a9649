import { WEIGHT_TOLERANCE_PERCENT } from "#domain/orders/amendment.ts";
import { contactSection, type PageWriter, section } from "./page-text.ts";

export const terms: PageWriter = {
  es: (store) => ({
    title: "Términos y condiciones",
    summary: `Al hacer un pedido en ${store.name} aceptas estas condiciones.`,
    isNumbered: true,
    sections: [
      section(
        "Tus datos y tu cuenta",
        "Puedes comprar con cuenta o sin ella. Da datos verdaderos, porque de ellos depende la entrega, y no compartas tu contraseña.",
      ),
      section(
        "Productos",
        "Las fotos son de referencia: el envase puede variar. Poner algo en el carrito no lo reserva; queda reservado cuando confirmas el pedido.",
      ),
      section(
        "Precios",
        `Mostramos los precios en ${store.currencies}. Los precios y las tasas de cambio pueden variar, pero los de un pedido ya hecho no cambian. Si el total cambia mientras compras, te lo mostramos antes de aceptar el pedido.`,
        `Si algo se vende por peso, pagas lo que pese, hasta un ${WEIGHT_TOLERANCE_PERCENT} % más de lo que pediste. Si cambiamos un producto por otro, no te cuesta más, salvo que lo aceptes.`,
      ),
      section(
        "Pago",
        "Pagas con una de las formas que aparecen al hacer el pedido. Si la que eliges no admite tu moneda, ves el total en una que sí admite antes de confirmar.",
      ),
      section(
        "Cancelación",
        "Puedes cancelar desde el enlace de tu pedido mientras no hayamos empezado a prepararlo. Nosotros podemos cancelarlo si el pago no llega o no podemos entregarlo. En ambos casos te devolvemos lo que hayas pagado.",
      ),
      {
        ...section(
          "Entregas, devoluciones y privacidad",
          "Estas páginas también forman parte de las condiciones. Ninguna limita los derechos que la ley cubana te da como consumidor.",
        ),
        links: [
          { label: "Política de envíos", url: "/shipping-policy" },
          { label: "Devoluciones", url: "/returns" },
          { label: "Política de privacidad", url: "/privacy-policy" },
        ],
      },
      contactSection(store, "es", "Quejas y preguntas", "Si algo no salió bien, cuéntanoslo."),
    ],
  }),
  en: (store) => ({
    title: "Terms and conditions",
    summary: `By placing an order with ${store.name} you accept these terms.`,
    isNumbered: true,
    sections: [
      section(
        "Your details and your account",
        "You can buy with or without an account. Give true details, since the delivery depends on them, and keep your password to yourself.",
      ),
      section(
        "Products",
        "Pictures are a guide: packaging may vary. Putting something in the cart does not reserve it; it is reserved when you place the order.",
      ),
      section(
        "Prices",
        `We show prices in ${store.currencies}. Prices and exchange rates may change, but those of an order already placed do not. If the total changes while you shop, we show you before taking the order.`,
        `If something is sold by weight, you pay for what it weighs, up to ${WEIGHT_TOLERANCE_PERCENT}% more than you ordered. If we replace a product with another, it costs you no more unless you agree.`,
      ),
      section(
        "Payment",
        "You pay in one of the ways shown at checkout. If the one you choose does not take your currency, you see the total in one that it does take before you order.",
      ),
      section(
        "Cancelling",
        "You can cancel from your order's link until we start preparing it. We may cancel it if the payment does not arrive or we cannot deliver. Either way, we return what you have paid.",
      ),
      {
        ...section(
          "Delivery, returns and privacy",
          "These pages are also part of the terms. None of them limits your rights as a consumer under Cuban law.",
        ),
        links: [
          { label: "Shipping policy", url: "/shipping-policy" },
          { label: "Returns", url: "/returns" },
          { label: "Privacy policy", url: "/privacy-policy" },
        ],
      },
      contactSection(store, "en", "Complaints and questions", "If something did not go well, tell us."),
    ],
  }),
};
