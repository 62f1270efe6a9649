import type { Localized } from "#domain/text/language.ts";

export const scheduleLog = {
  changed: (zone: Localized): Localized => ({
    es: `Cambió los días de entrega: ${zone.es}`,
    en: `Changed the delivery days: ${zone.en}`,
  }),
  weekdays: { es: "Días", en: "Days" },
  leadDays: { es: "Días de antelación", en: "Days of notice" },
  cutoff: { es: "Hora de cierre", en: "Cut-off" },
  capacity: { es: "Pedidos por día", en: "Orders a day" },
  minimum: { es: "Pedido mínimo", en: "Minimum order" },
  freeFrom: { es: "Entrega gratis desde", en: "Free delivery from" },
};

/** Monday first. */
export const WEEKDAY_NAMES: Record<keyof Localized, string[]> = {
  es: ["lunes", "martes", "miércoles", "jueves", "viernes", "sábado", "domingo"],
  en: ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"],
};
