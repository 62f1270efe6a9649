import { INVITATION_DAYS } from "#domain/store/team.ts";
import { useLanguage } from "../texts/admin-texts.ts";

const es = {
  title: "Equipo",
  add: "Añadir a una persona",
  addButton: "Añadir y crear su enlace",
  name: "Nombre",
  email: "Correo",
  emailHint:
    "Con él entrará. Si ya tiene cuenta en la tienda, su contraseña deja de servir y se cierran sus sesiones.",
  role: "Rol",
  you: "tú",
  noPassword: "Falta su contraseña",
  changeRole: "Cambiar el rol",
  newLink: "Enlace nuevo",
  newLinkText:
    "Para quien olvidó su contraseña o perdió el teléfono. Su contraseña, sus sesiones y sus enlaces anteriores dejan de servir ahora mismo.",
  createLink: "Crear el enlace",
  remove: "Quitar",
  removeTitle: (name: string): string => `¿Quitar a ${name} del equipo?`,
  removeText: "Deja de entrar en la administración ahora mismo. Su cuenta queda como la de un cliente.",
  rolesTitle: "Qué puede hacer cada rol",
  may: {
    owner:
      "Todo: también descuentos, monedas, zonas de entrega, formas de pago, ajustes, el equipo y el registro de cambios.",
    staff:
      "Pedidos, cobros y devoluciones, la caja de los últimos días, clientes, entregas, productos y sus precios, categorías, importar y exportar. Ve las ventas.",
    courier: "Solo sus propias entregas: marcarlas como entregadas y anotar el efectivo que cobra.",
  },
  linkTitle: (name: string): string => `Envía este enlace a ${name}`,
  linkText: `Con él elige su contraseña. Sirve una sola vez, vence en ${INVITATION_DAYS} días y no se muestra de nuevo. Si la tienda envía correos, también le llegará por ahí.`,
  hadAccount: "Este correo ya tenía cuenta. Su contraseña anterior ya no sirve y se cerraron sus sesiones.",
  message: (store: string, email: string): string =>
    `Elige tu contraseña para trabajar en ${store}. Después entra con ${email}.`,
  join: {
    title: "Tus entregas",
    hello: (name: string): string => `Hola, ${name}`,
    text: (store: string): string =>
      `Entra desde el teléfono con el que vas a repartir para ${store}. El enlace sirve en uno solo.`,
    enter: "Ver mis entregas",
    otherUser: (user: string, courier: string): string =>
      `Aquí está abierta la cuenta de ${user}. Si sigues, se cierra, y ${courier} no podrá usar este enlace en otro teléfono.`,
    dead: "Este enlace ya se usó o venció",
    askAgain: (store: string): string =>
      `Si ya entraste con él, ábrelo en el mismo navegador. Si no, pide uno nuevo a ${store}.`,
  },
  courier: {
    add: "Añadir un mensajero",
    phone: "Móvil",
    phoneHint: "Le mandas un enlace por WhatsApp. No necesita correo ni contraseña.",
    notIn: "Sin entrar",
    linkText: `Lo abre en su teléfono, toca un botón y ve sus entregas. Sirve en un solo teléfono, vence en ${INVITATION_DAYS} días y no se muestra de nuevo.`,
    message: (store: string): string => `Abre este enlace en tu teléfono para ver tus entregas de ${store}.`,
    newLinkText:
      "El teléfono con el que entró deja de entrar ahora mismo. Si lo perdió, no le mandes el enlace a ese número hasta que recupere su WhatsApp.",
    removeText: "Su teléfono deja de entrar ahora mismo. Su nombre queda en los cobros que anotó.",
    unsent:
      "Si anotó entregas o cobros sin conexión, pídele antes que abra sus entregas con señal. Lo que no haya enviado solo llega si lo vuelves a añadir.",
  },
};

const en: typeof es = {
  title: "Team",
  add: "Add a person",
  addButton: "Add, and make their link",
  name: "Name",
  email: "Email",
  emailHint:
    "They log in with it. If it already has an account in the store, its password and its sessions end.",
  role: "Role",
  you: "you",
  noPassword: "No password yet",
  changeRole: "Change role",
  newLink: "New link",
  newLinkText:
    "For someone who forgot their password or lost their phone. Their password, sessions and earlier links stop working now.",
  createLink: "Make the link",
  remove: "Remove",
  removeTitle: (name) => `Remove ${name} from the team?`,
  removeText: "They lose the back office now. Their account stays, as a shopper's.",
  rolesTitle: "What each role may do",
  may: {
    owner:
      "Everything: also discounts, currencies, delivery zones, payment forms, settings, the team and the change log.",
    staff:
      "Orders, payments and refunds, recent days' till, customers, deliveries, products and their prices, categories, import and export. Sees the sales.",
    courier: "Only their own deliveries: marking them delivered and recording the cash they collect.",
  },
  linkTitle: (name) => `Send this link to ${name}`,
  linkText: `They choose their password with it. It works once, expires in ${INVITATION_DAYS} days and is not shown again. If the store sends mail, they get it that way too.`,
  hadAccount:
    "This email already had an account. Its old password no longer works, and its sessions have ended.",
  message: (store, email) => `Choose your password to work at ${store}. Then log in with ${email}.`,
  join: {
    title: "Your deliveries",
    hello: (name) => `Hello, ${name}`,
    text: (store) =>
      `Go in from the phone that you will deliver with for ${store}. The link works on only one.`,
    enter: "See my deliveries",
    otherUser: (user, courier) =>
      `${user} is logged in here. If you go on they are logged out, and ${courier} cannot use this link on another phone.`,
    dead: "This link has been used or has expired",
    askAgain: (store) =>
      `If you got in with it, open it in the same browser. If not, ask ${store} for a new one.`,
  },
  courier: {
    add: "Add a courier",
    phone: "Mobile",
    phoneHint: "You send them a link by WhatsApp. They need no email and no password.",
    notIn: "Not logged in",
    linkText: `They open it on their phone, tap one button and see their deliveries. It works on one phone, expires in ${INVITATION_DAYS} days and is not shown again.`,
    message: (store) => `Open this link on your phone to see your deliveries for ${store}.`,
    newLinkText:
      "The phone that they logged in with is shut out now. If they lost it, do not send the link to that number until they have their WhatsApp back.",
    removeText: "Their phone is shut out now. Their name stays on the money that they recorded.",
    unsent:
      "If they recorded deliveries or cash with no connection, ask them first to open their deliveries with a signal. What they have not sent arrives only if you add them again.",
  },
};

export function usePeopleTexts(): typeof es {
  return { es, en }[useLanguage()];
}
