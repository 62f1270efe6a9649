import { MAX_EXPORTED_LINES } from "#domain/store/limits.ts";

const MOST_LINES = MAX_EXPORTED_LINES.toLocaleString("en");

export const reportMessages = {
  backwards: {
    es: "El último día no puede ser anterior al primero.",
    en: "The last day cannot be before the first.",
  },
  tooLong: {
    es: `Esas fechas tienen más de ${MOST_LINES} líneas de pedido. Descárgalas por partes.`,
    en: `Those dates have over ${MOST_LINES} order lines. Download them in parts.`,
  },
  noCategory: { es: "Sin categoría", en: "No category" },
};
