import type { Localized } from "../text/language.ts";

/** The reasons that a merchant gives when adding or removing units. */
export const MANUAL_STOCK_REASONS = ["received", "loss", "correction"] as const;

export const STOCK_REASONS = ["order", "cancellation", "import", "count", ...MANUAL_STOCK_REASONS] as const;
export type StockReason = (typeof STOCK_REASONS)[number];

export const STOCK_REASON_NAMES: Record<StockReason, Localized> = {
  order: { es: "Venta", en: "Sale" },
  cancellation: { es: "Devuelto de un pedido", en: "Returned from an order" },
  import: { es: "Importación", en: "Import" },
  count: { es: "Conteo", en: "Count" },
  received: { es: "Entrada de mercancía", en: "Goods received" },
  loss: { es: "Merma o pérdida", en: "Waste or loss" },
  correction: { es: "Corrección", en: "Correction" },
};
