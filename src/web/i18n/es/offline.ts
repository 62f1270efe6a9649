export const offline = {
  savedCopy: (age: string): string => `Copia guardada ${age}.`,
  justNow: "hace un momento",
  mayHaveChanged: "Los precios y las existencias pueden haber cambiado.",
  title: "Sin conexión",
  notSaved:
    "Esta página no está guardada; se abrirá sola cuando vuelva la conexión. Mientras tanto tienes tu carrito y las páginas que ya viste.",
  needsConnection: "Para cambiar esto hace falta conexión.",
  seeCart: "Ver mi carrito",
  link: "Comprar sin conexión",
};

export const dataSaver = {
  name: "Ahorrar datos",
  effect: "Fotos solo si las tocas",
  failed: "No se pudo cambiar el ahorro de datos",
  showPicture: "Ver foto",
  unanswered: "La tienda no respondió. Revisa tu conexión y vuelve a intentarlo.",
};
