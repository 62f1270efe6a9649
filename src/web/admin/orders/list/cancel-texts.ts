import { useLanguage } from "../../texts/admin-texts.ts";

const es = {
  title: "Cancelar varios pedidos",
  help: "Marca los pedidos que no vas a servir. Sus productos vuelven a la venta. No se puede deshacer.",
  onlyPending: "Aquí están solo los pendientes. Para otros, filtra antes por su estado.",
  partial: (shown: number, total: number): string => `Aquí están los ${shown} más recientes, de ${total}.`,
  markAll: "Marcar todos",
  markNone: "Desmarcar todos",
  paid: "Ya tiene un pago",
  submit: "Cancelar los pedidos marcados",
  noneMarked: "Marca al menos un pedido.",
  changed: (references: string): string =>
    `No se cancelaron los que cambiaron mientras elegías: ${references}. Revísalos. Los demás sí se cancelaron.`,
  emptyTitle: "No hay pedidos que cancelar",
};

const en: typeof es = {
  title: "Cancel several orders",
  help: "Tick the orders that you will not supply. Their products go back on sale. This cannot be undone.",
  onlyPending: "Only pending orders are here. For others, filter by their state first.",
  partial: (shown, total) => `These are the latest ${shown}, of ${total}.`,
  markAll: "Tick all",
  markNone: "Untick all",
  paid: "Has a payment",
  submit: "Cancel the ticked orders",
  noneMarked: "Tick at least one order.",
  changed: (references) =>
    `Those that changed while you chose were not cancelled: ${references}. Check them. The others were.`,
  emptyTitle: "No orders to cancel",
};

export const cancelTexts: Record<"es" | "en", typeof es> = { es, en };

export function useCancelTexts(): typeof es {
  return cancelTexts[useLanguage()];
}
