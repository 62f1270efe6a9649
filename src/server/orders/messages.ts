import type { Localized } from "#domain/language.ts";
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
  tooLateToCancel: {
    es: "Ya empezamos a preparar el pedido, así que no se puede cancelar desde aquí. Llama a la tienda.",
    en: "We have started preparing the order, so it cannot be cancelled here. Please call the store.",
  },
};
