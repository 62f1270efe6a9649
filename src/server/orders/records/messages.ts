import { HOUSEHOLD_UNITS } from "#domain/orders/hoarding.ts";
import { ORDER_STATE_NAMES, type OrderState } from "#domain/orders/order-states.ts";
import { MAX_UNPAID_ORDERS, MAX_UNPAID_UNITS } from "#domain/store/limits.ts";
import { inLanguage, type Language, type Localized, type MerchantText } from "#domain/text/language.ts";

/** With semicolons, since a name may have a comma. */
const listed = (names: MerchantText[], language: Language): string =>
  names.map((name) => inLanguage(name, language)).join("; ");

export const orderMessages = {
  unavailable: (names: string[]): Localized => ({
    es: `Estos productos no están disponibles: ${names.join(", ")}`,
    en: `These products are not available: ${names.join(", ")}`,
  }),
  notOwn: { es: "Ese pedido no está entre los tuyos.", en: "That order is not among yours." },
  notFound: {
    es: "No encontramos ese pedido. Comprueba que el enlace esté completo.",
    en: "We could not find that order. Check that the link is complete.",
  },
  cannotChange: (from: OrderState, to: OrderState): Localized => ({
    es: `El pedido está «${ORDER_STATE_NAMES[from].es}» y no puede pasar a «${ORDER_STATE_NAMES[to].es}».`,
    en: `The order is “${ORDER_STATE_NAMES[from].en}” and cannot become “${ORDER_STATE_NAMES[to].en}”.`,
  }),
  movedMeanwhile: (state: OrderState): Localized => ({
    es: `El pedido cambió de estado mientras tanto, y ahora está «${ORDER_STATE_NAMES[state].es}». No se cambió nada más.`,
    en: `The order changed state meanwhile, and is now “${ORDER_STATE_NAMES[state].en}”. Nothing else was changed.`,
  }),
  noStepBack: { es: "El pedido no tiene un estado anterior.", en: "The order has no earlier state." },
  cancelledForGood: {
    es: "Una cancelación no se puede deshacer: sus productos ya volvieron a la venta.",
    en: "A cancellation cannot be undone: its products are back on sale.",
  },
  claimed: {
    es: "Este pedido tiene una reclamación abierta o aceptada, así que sigue como entregado.",
    en: "This order has a claim that is open or was accepted, so it stays delivered.",
  },
  deliveredForGood: {
    es: "Esta entrega no se puede deshacer, porque se pidió borrar los datos personales del pedido.",
    en: "This delivery cannot be undone, since the order's personal data was to be erased.",
  },
  refundedForGood: {
    es: "Esta entrega no se puede deshacer, porque se devolvió todo el dinero y el pedido saldría gratis.",
    en: "This delivery cannot be undone: it was refunded in full, so the order would go out for nothing.",
  },
  unitChanged: (name: string): Localized => ({
    es: `Esta entrega no se puede deshacer, porque «${name}» se vende ahora por otra unidad.`,
    en: `This delivery cannot be undone: “${name}” is now sold by another unit.`,
  }),
  paidStaysConfirmed: {
    es: "Un pedido pagado no vuelve a quedar pendiente. Si el pago se anotó por error, anúlalo primero.",
    en: "A paid order does not go back to pending. If its payment was recorded by mistake, undo that first.",
  },
  closed: (reference: string): Localized => ({
    es: `El pedido ${reference} ya se entregó o se canceló.`,
    en: `Order ${reference} has already been delivered or cancelled.`,
  }),
  notDelivered: (reference: string): Localized => ({
    es: `El pedido ${reference} no está entregado, así que no admite devoluciones de productos.`,
    en: `Order ${reference} does not stand as delivered, so no goods can be returned.`,
  }),
  lineChanged: {
    es: "Ese producto ya cambió en el pedido, así que no se quitó nada más. Revisa cómo quedó.",
    en: "That item has already changed in the order, so nothing more was taken off. Check how it stands.",
  },
  notFewer: (quantity: number): Localized => ({
    es: `Escribe una cantidad menor que ${quantity}.`,
    en: `Type a quantity below ${quantity}.`,
  }),
  lastLine: {
    es: "Es lo único que queda en el pedido. Si no puedes servirlo, cancela el pedido.",
    en: "It is all that is left in the order. If you cannot supply it, cancel the order.",
  },
  belongsToAccount: {
    es: "Este pedido es de una cuenta. Entra en ella para hacer esto.",
    en: "This order belongs to an account. Log in to it to do this.",
  },
  stillOpen: {
    es: "Los datos se pueden borrar cuando el pedido se entregue o se cancele.",
    en: "The details can be erased once the order is delivered or cancelled.",
  },
  erased: {
    es: "Los datos personales de este pedido se borraron, y ya no admite notas.",
    en: "This order's personal data has been erased, and it takes no more notes.",
  },
  tooManyUnpaid: {
    es: `Tienes ${MAX_UNPAID_ORDERS} pedidos pendientes sin pagar. Paga o cancela alguno, o espera a que la tienda los confirme.`,
    en: `You have ${MAX_UNPAID_ORDERS} unpaid orders pending. Pay or cancel one, or wait for the store to confirm them.`,
  },
  tooManyUnpaidUnits: {
    es: `Sin pagar se pueden reservar hasta ${MAX_UNPAID_UNITS} unidades entre todos tus pedidos. Pide menos, o llama a la tienda.`,
    en: `At most ${MAX_UNPAID_UNITS} units can be reserved unpaid, across all your orders. Order fewer, or call the store.`,
  },
  cornered: (names: MerchantText[]): Localized => ({
    es: `Queda poco de varios productos. Baja sus cantidades en el carrito hasta ${HOUSEHOLD_UNITS} unidades entre todos, o llama a la tienda. Son: ${listed(names, "es")}.`,
    en: `Several products are running short. Lower their quantities in the cart to ${HOUSEHOLD_UNITS} units in all, or call the store. They are: ${listed(names, "en")}.`,
  }),
  drained: (names: MerchantText[]): Localized => ({
    es: `Los pedidos sin confirmar de esta conexión ya apartan casi todo lo que hay de: ${listed(names, "es")}. Quítalo del carrito, inténtalo más tarde o llama a la tienda.`,
    en: `Unconfirmed orders from this connection already hold nearly all there is of: ${listed(names, "en")}. Remove that from the cart, try again later, or call the store.`,
  }),
  tooManyUnpaidHere: {
    es: "Hay demasiados pedidos sin pagar desde esta conexión. Inténtalo más tarde, o llama a la tienda.",
    en: "There are too many unpaid orders from this connection. Try again later, or call the store.",
  },
  tooLateToCancel: {
    es: "Ya empezamos a preparar el pedido, así que no se puede cancelar desde aquí. Llama a la tienda.",
    en: "We have started preparing the order, so it cannot be cancelled here. Please call the store.",
  },
};
