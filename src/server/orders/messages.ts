import type { Localized } from "#domain/language.ts";
import { MAX_UNPAID_ORDERS, MAX_UNPAID_UNITS } from "#domain/limits.ts";
import { ORDER_STATE_NAMES, type OrderState } from "#domain/order-states.ts";

export const orderMessages = {
  notFound: {
    es: "No encontramos ese pedido. Comprueba que el enlace esté completo.",
    en: "We could not find that order. Check that the link is complete.",
  },
  cannotChange: (from: OrderState, to: OrderState): Localized => ({
    es: `El pedido está «${ORDER_STATE_NAMES[from].es}» y no puede pasar a «${ORDER_STATE_NAMES[to].es}».`,
    en: `The order is “${ORDER_STATE_NAMES[from].en}” and cannot become “${ORDER_STATE_NAMES[to].en}”.`,
  }),
  tooManyUnpaid: {
    es: `Tienes ${MAX_UNPAID_ORDERS} pedidos pendientes sin pagar. Paga o cancela alguno, o espera a que la tienda los confirme.`,
    en: `You have ${MAX_UNPAID_ORDERS} unpaid orders pending. Pay or cancel one, or wait for the store to confirm them.`,
  },
  tooManyUnpaidUnits: {
    es: `Sin pagar se pueden reservar hasta ${MAX_UNPAID_UNITS} unidades entre todos tus pedidos. Pide menos, o llama a la tienda.`,
    en: `At most ${MAX_UNPAID_UNITS} units can be reserved unpaid, across all your orders. Order fewer, or call the store.`,
  },
  tooManyUnpaidHere: {
    es: "Hay demasiados pedidos sin pagar desde esta conexión. Inténtalo más tarde, o llama a la tienda.",
    en: "There are too many unpaid orders from this connection. Try again later, or call the store.",
  },
  tooLateToCancel: {
    es: "Ya empezamos a preparar el pedido, así que no se puede cancelar desde aquí. Llama a la tienda.",
    en: "We have started preparing the order, so it cannot be cancelled here. Please call the store.",
  },
};
