import type { Language, Localized } from "#domain/text/language.ts";
import { formatDay } from "#domain/time/day-name.ts";

export const namedDay = (day: string): Localized => ({ es: formatDay(day, "es"), en: formatDay(day, "en") });

const REASONS = {
  full: { es: "ya está lleno", en: "is full" },
  closed: { es: "está cerrado", en: "is closed" },
  late: { es: "ya no admite pedidos", en: "no longer takes orders" },
  unserved: { es: "no está entre los días disponibles", en: "is not one of the available days" },
} satisfies Record<string, Localized>;
export type Obstacle = keyof typeof REASONS;

function notOpen(day: string, obstacle: Obstacle): Localized {
  const { es, en } = namedDay(day);
  return { es: `El ${es}, ${REASONS[obstacle].es}.`, en: `${en} ${REASONS[obstacle].en}.` };
}

const NO_OPEN_DAY: Localized = {
  es: "Por ahora no queda ningún día libre para ese destino. Prueba más tarde, o escribe a la tienda.",
  en: "No day is open for that destination for now. Try later, or write to the store.",
};

export const dayMessages = {
  noOpenDay: NO_OPEN_DAY,
  nonePromised: {
    es: "Ese destino no tiene un día fijo: la tienda lo coordinará contigo. Confirma de nuevo si te sirve.",
    en: "That destination has no set day: the store will arrange one with you. Confirm again if that suits you.",
  },
  unseen: (first: string): Localized => ({
    es: `El primer día libre para ese destino es el ${namedDay(first).es}.`,
    en: `The first open day for that destination is ${namedDay(first).en}.`,
  }),
  gone(day: string, obstacle: Obstacle, next: string | undefined): Localized {
    const offer = next
      ? { es: `El próximo es el ${namedDay(next).es}.`, en: `The next one is ${namedDay(next).en}.` }
      : NO_OPEN_DAY;
    const whole = (language: Language): string => `${notOpen(day, obstacle)[language]} ${offer[language]}`;
    return { es: whole("es"), en: whole("en") };
  },
  noRoom: (day: string, obstacle: Obstacle, zone: Localized): Localized => ({
    es: `${zone.es}: el ${namedDay(day).es}, ${obstacle === "full" ? "no tiene cupo para todo" : REASONS[obstacle].es}. No se movió nada.`,
    en: `${zone.en}: ${namedDay(day).en} ${obstacle === "full" ? "has no room for it all" : REASONS[obstacle].en}. Nothing was moved.`,
  }),
  nowhere: (reference: string): Localized => ({
    es: `No hay un día con cupo para el pedido ${reference}. No se movió nada: elige tú el día.`,
    en: `No day has room for order ${reference}. Nothing was moved: choose the day yourself.`,
  }),
  past: { es: "Ese día ya pasó.", en: "That day has passed." },
  sameDay: { es: "Elige un día distinto.", en: "Choose a different day." },
  movedMeanwhile: {
    es: "Otra persona acaba de cambiar el día de este pedido. No se cambió nada: revísalo.",
    en: "Someone else has just changed this order's day. Nothing was changed: check it.",
  },
};

export const dayLog = {
  closure: (day: string, zone: Localized, isClosed: boolean): Localized => ({
    es: `${isClosed ? "Cerró" : "Volvió a abrir"} el ${namedDay(day).es}: ${zone.es}`,
    en: `${isClosed ? "Closed" : "Reopened"} ${namedDay(day).en}: ${zone.en}`,
  }),
  move: { es: "Cambió el día del pedido", en: "Changed the day of order" },
  told: { es: "Avisó del nuevo día del pedido", en: "Told the buyer the new day of order" },
  day: { es: "Día", en: "Day" },
};
