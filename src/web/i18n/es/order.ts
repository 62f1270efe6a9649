import type { MissingChoice } from "#domain/orders/amendment.ts";

export const order = {
  placed: "¡Pedido realizado!",
  thanks: "Gracias por tu compra. Llamaremos a quien recibe para coordinar la entrega.",
  reference: "Referencia",
  title: (reference: string): string => `Pedido ${reference}`,
  view: "Ver mi pedido",
  link: "Enlace de tu pedido",
  copy: (label: string): string => `Copiar: ${label}`,
  copied: "Copiado",
  unchecked: "Sin conexión con la tienda: el pedido puede haber cambiado.",
  keepLink:
    "Guarda el enlace de tu pedido: con él puedes volver a verlo. Compártelo solo con gente de confianza.",
  nothingToShow: "Si ya hiciste un pedido, el enlace para seguirlo está en el correo que te enviamos.",
  nothingToShowWithoutMail: "Si ya hiciste un pedido, síguelo con su enlace o desde tu cuenta.",
  needsLogin: "Este pedido es de una cuenta. Entra en ella para gestionarlo, o para ver o borrar sus datos.",
  logIn: "Entrar en la cuenta",
  inAccount: "Este pedido queda en tu cuenta, en «Tus pedidos».",
  open: "Tus pedidos en curso",
  more: (count: number): string => `Ver ${count} más`,
  dismiss: "Ocultar",
  dismissHelp: "No se cancela, pero ya no saldrá aquí: guarda antes su enlace.",
  confirmDismiss: "Sí, ocultarlo",
  confirmation: "Confirmación del pedido",
  products: "Productos",
  holds: (count: number): string => (count === 1 ? "Trae" : "Cada uno trae"),
  changes: "Cambios que hizo la tienda",
  notCharged: "La tienda no te cobra",
  ifMissing: "Si falta algo",
  missingChoices: {
    call: "Llámenme",
    substitute: "Pongan algo parecido",
    omit: "Déjenlo fuera",
  } satisfies Record<MissingChoice, string>,
  details: "Detalles",
  timeline: "Seguimiento",
  inCubanTime: "En hora de Cuba.",
  cancel: "Cancelar el pedido",
  cancelQuestion:
    "¿Seguro que quieres cancelarlo? No se puede deshacer. Si ya pagaste, la tienda te devolverá el dinero.",
  refunded: "Devuelto por la tienda",
  erase: "Borrar mis datos",
  eraseQuestion:
    "Se borran de este pedido los nombres, teléfonos, correos y la dirección, tuyos y de quien recibe, y tus comentarios. Si queda dinero pendiente, se borran cuando se salde. No se puede deshacer.",
  erasure: {
    waiting:
      "Los datos personales de este pedido se borrarán en cuanto esté cerrado y no quede dinero pendiente.",
    done: "Los datos personales de este pedido se borraron.",
  },
  keep: "No, mantenerlo",
  repeated:
    "Este pedido ya había llegado, con los datos que ves aquí. Lo que cambiaste después no se aplicó, y lo que añadiste sigue en tu carrito.",
  status: "Estado",
  date: "Fecha",
  recipient: "Recibe",
  paysWith: "Pagas con",
  payment: "Forma de pago",
};

export const history = {
  title: "Tus pedidos",
  empty: "Aún no tienes pedidos",
  noSuchPage: "En esta página no hay pedidos",
  actions: "Acciones",
  perPage: "Por página",
  showing: (from: number, to: number, total: number): string =>
    `${from === to ? from : `${from}–${to}`} de ${total}`,
  details: "Ver detalles",
  loading: "Cargando…",
  detailFailed: "No se pudieron cargar los detalles.",
  openPage: "Ver el pedido",
  reorder: "Pedir de nuevo",
  partly: "No había de todo",
  goToCart: "Ir al carrito",
};
