/** The toasts that `withNotice` can ask for. */
export const notices = {
  reordered: "Tu pedido está de nuevo en el carrito",
  currencyChanged: "Moneda cambiada",
};
