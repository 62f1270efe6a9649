export const order = {
  placed: "¡Pedido realizado!",
  thanks: "Gracias por tu compra. Llamaremos a quien recibe para coordinar la entrega.",
  reference: "Referencia",
  title: (reference: string): string => `Pedido ${reference}`,
  view: "Ver mi pedido",
  keepLink:
    "Guarda el enlace de tu pedido: con él puedes volver a verlo. Compártelo solo con gente de confianza.",
  nothingToShow: "Si ya hiciste un pedido, el enlace para seguirlo está en el correo que te enviamos.",
  nothingToShowWithoutMail: "Si ya hiciste un pedido, síguelo con su enlace o desde tu cuenta.",
  needsLogin: "Este pedido es de una cuenta. Entra en ella para gestionarlo, o para ver o borrar sus datos.",
  logIn: "Entrar en la cuenta",
  inAccount: "Este pedido queda en tu cuenta, en «Tus pedidos».",
  confirmation: "Confirmación del pedido",
  products: "Productos",
  unsupplied: "No pudimos servirlo y no se cobra",
  details: "Detalles",
  timeline: "Seguimiento",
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
  payment: "Forma de pago",
};
