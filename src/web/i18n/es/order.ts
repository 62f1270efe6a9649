export const order = {
  placed: "¡Pedido realizado!",
  thanks: "Gracias por tu compra. Llamaremos a quien recibe para coordinar la entrega.",
  reference: "Referencia",
  title: (reference: string): string => `Pedido ${reference}`,
  view: "Ver mi pedido",
  keepLink:
    "Guarda el enlace de tu pedido: con él puedes volver a verlo. Compártelo solo con gente de confianza.",
  nothingToShow: "Aquí verás la confirmación cuando hagas un pedido.",
  confirmation: "Confirmación del pedido",
  products: "Productos",
  details: "Detalles",
  timeline: "Seguimiento",
  status: "Estado",
  date: "Fecha",
  recipient: "Recibe",
  payment: "Forma de pago",
};
