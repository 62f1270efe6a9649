import { useLanguage } from "../../texts/admin-texts.ts";

const es = {
  title: (zone: string): string => `Días y mínimos: ${zone}`,
  link: "Días de entrega, mínimo y entrega gratis",
  pickupLink: "Días de recogida y mínimo",
  unset: "Opcional. Ahora no prometes ningún día.",
  noDays: "Sin días fijos",
  everyDay: "Todos los días",
  perDay: (capacity: number): string => `${capacity} al día`,
  minimumOf: (amount: string): string => `mínimo ${amount}`,
  freeOver: (amount: string): string => `gratis desde ${amount}`,
  weekdays: "Días de entrega",
  pickupWeekdays: "Días de recogida",
  leadDays: "Antelación",
  leadHint: "Cuántos días antes hay que pedir. 0 es el mismo día.",
  cutoff: "Hora límite",
  cutoffHint: "Para pedir, en hora de Cuba. Opcional.",
  capacity: "Pedidos por día (opcional)",
  capacityHint: "Un día lleno deja de ofrecerse.",
  sharedCapacity: "Un día lleno deja de ofrecerse. Es el cupo de todos los municipios que no tengan el suyo.",
  minimum: "Pedido mínimo",
  freeFrom: "Entrega gratis desde",
  thresholdHint: "Opcional. Cuenta lo comprado, ya con descuentos.",
  meaning: {
    none: "Sin días marcados no prometes fecha, y no cuentan la antelación, la hora ni el cupo.",
    verbs: { home: "recibe", pickup: "recoge" },
    on: (day: string): string => `el ${day}`,
    today: "hoy mismo",
    anyTime: (verb: string, when: string): string => `Quien pida hoy ${verb} ${when}.`,
    before: (clock: string, verb: string, when: string, later: string): string =>
      `Quien pida hoy antes de ${clock.startsWith("1:") ? "la" : "las"} ${clock} ${verb} ${when}. Después de esa hora, ${later}.`,
    unless: "Si ese día está lleno o cerrado, se le ofrece el siguiente.",
    halves: ["a.\u00a0m.", "p.\u00a0m."],
  },
  inherits: (province: string): string =>
    `Ahora usa los días y mínimos de ${province}, y comparte su cupo. Si guardas, tendrá los suyos.`,
  inherit: (province: string): string => `Volver a los de ${province}`,
  inheritQuestion: (summary: string): string =>
    `Quedará así: ${summary}. Los pedidos ya hechos conservan su día.`,
  remove: "Quitar los días y mínimos",
  removeQuestion: "Los pedidos nuevos no tendrán día. Los ya hechos conservan el suyo.",
  municipalities: "Un municipio con otros días o mínimos",
  sameAs: (province: string): string => `Como ${province}`,
  stranded: "Hay pedidos para días que no están en el horario. Entrégalos ese día, o muévelos:",
};

const en: typeof es = {
  title: (zone) => `Days and minimums: ${zone}`,
  link: "Delivery days, minimum and free delivery",
  pickupLink: "Pickup days and minimum",
  unset: "Optional. You now promise no day.",
  noDays: "No fixed days",
  everyDay: "Every day",
  perDay: (capacity) => `${capacity} a day`,
  minimumOf: (amount) => `minimum ${amount}`,
  freeOver: (amount) => `free from ${amount}`,
  weekdays: "Delivery days",
  pickupWeekdays: "Pickup days",
  leadDays: "Notice",
  leadHint: "How many days ahead to order. 0 is the same day.",
  cutoff: "Cut-off time",
  cutoffHint: "For ordering, in Cuban time. Optional.",
  capacity: "Orders a day (optional)",
  capacityHint: "A full day is no longer offered.",
  sharedCapacity:
    "A full day is no longer offered. Municipalities without a capacity of their own share this one.",
  minimum: "Minimum order",
  freeFrom: "Free delivery from",
  thresholdHint: "Optional. The goods count, after discounts.",
  meaning: {
    none: "With no day ticked you promise no date, and notice, cut-off and capacity do not count.",
    verbs: { home: "receives it", pickup: "picks it up" },
    on: (day) => `on ${day}`,
    today: "today",
    anyTime: (verb, when) => `Whoever orders today ${verb} ${when}.`,
    before: (clock, verb, when, later) =>
      `Whoever orders today before ${clock} ${verb} ${when}. After that time, ${later}.`,
    unless: "If that day is full or closed, they are offered the next.",
    halves: ["a.m.", "p.m."],
  },
  inherits: (province) =>
    `It now has the days and minimums of ${province}, and shares its capacity. If you save, it gets its own.`,
  inherit: (province) => `Go back to those of ${province}`,
  inheritQuestion: (summary) => `It will have: ${summary}. Orders already placed keep their day.`,
  remove: "Remove the days and minimums",
  removeQuestion: "New orders will have no day. Those already placed keep theirs.",
  municipalities: "A municipality with other days or minimums",
  sameAs: (province) => `As ${province}`,
  stranded: "There are orders for days that are not in the schedule. Deliver them on that day, or move them:",
};

export function useScheduleTexts(): typeof es {
  return { es, en }[useLanguage()];
}
