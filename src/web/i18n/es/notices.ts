/** The toasts that `withNotice` can ask for. */
export const notices = {
  currencyChanged: "Moneda cambiada",
};
