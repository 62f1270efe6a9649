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
