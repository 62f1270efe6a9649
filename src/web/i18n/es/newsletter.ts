export const newsletter = {
  title: "Recibe nuestras ofertas",
  hint: "Tu correo",
  subscribe: "Suscribirme",
  failed: "Algo salió mal. Inténtalo de nuevo.",
  confirm: "Confirmar la suscripción",
  unsubscribe: "Darme de baja",
  stopOffers: "Deja de recibir ofertas",
};
