import { beneficiaries } from "./account.ts";

/** The toasts that `withNotice` can ask for. */
export const notices = {
  reordered: "Tu pedido está de nuevo en el carrito",
  welcome: "Qué bueno verte de nuevo",
  registered: "Tu cuenta está lista. Ya puedes entrar.",
  loggedOut: "Cerraste la sesión",
  loggedOutHere: "Ocurrió un error al cerrar la sesión, pero en este dispositivo ya quedó cerrada",
  profileUpdated: "Perfil actualizado",
  passwordUpdated: "Contraseña actualizada",
  confirmationSent: "Te enviamos el enlace. Revisa tu correo.",
  beneficiaryCreated: beneficiaries.created,
  beneficiaryUpdated: beneficiaries.updated,
  beneficiaryDeleted: beneficiaries.deleted,
  accountDeleted: "Cuenta eliminada",
  backInStock: "¡Ya está disponible!",
  currencyChanged: "Moneda cambiada",
  dataSaverOff: "Apagamos el ahorro de datos para enviar tu pedido",
  orderCancelled: "Pedido cancelado",
  transferReported: "Aviso enviado",
};
