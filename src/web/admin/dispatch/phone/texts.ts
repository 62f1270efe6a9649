import type { Language } from "#domain/text/language.ts";
import { useLanguage } from "../../texts/admin-texts.ts";

const counted = (count: number, one: string, many: string): string[] =>
  count > 0 ? [`${count} ${count === 1 ? one : many}`] : [];

const esThings = (reports: number, photos: number): string =>
  [...counted(reports, "anotación", "anotaciones"), ...counted(photos, "foto", "fotos")].join(" y ");
const enThings = (reports: number, photos: number): string =>
  [...counted(reports, "entry", "entries"), ...counted(photos, "photo", "photos")].join(" and ");

const es = {
  kinds: {
    out_for_delivery: "En camino",
    collected: "Cobro",
    delivered: "Entregado",
    missed: "No había nadie",
  },
  unsentMark: "sin enviar",
  undo: "Deshacer",
  unsent: (reports: number, photos: number): string =>
    `${esThings(reports, photos)} sin enviar. Abre esta página cuando tengas conexión.`,
  sessionOver:
    "Tu sesión terminó. Lo que anotaste sigue en este teléfono, y se envía cuando vuelvas a entrar.",
  logIn: "Entrar",
  noRoom: "Este teléfono no tiene espacio. No cierres ni recargues esta página hasta que se envíe todo.",
  ofOthers:
    "Este teléfono guarda entregas sin enviar de otra persona. Se envían cuando entre aquí con su cuenta.",
  refused: "La tienda no lo aceptó:",
  tellStore: "Avisa a la tienda, porque allí no consta.",
  retry: "Enviar de nuevo",
  discard: "Descartar",
  discardQuestion: (what: string): string =>
    `${what}. La tienda no lo tiene anotado. ¿Borrarlo de este teléfono?`,
  understood: "Entendido",
  photoRefused: (reference: string, cause: string): string =>
    `La foto de ${reference} no se guardó. ${cause}`,
  logOutAnyway: (reports: number, photos: number): string =>
    `Tienes ${esThings(reports, photos)} sin enviar. Si sales, los nombres y las fotos se borran. Los cobros y las entregas no llegan a la tienda hasta que vuelvas a entrar en este teléfono. ¿Salir de todos modos?`,
};

const en: typeof es = {
  kinds: {
    out_for_delivery: "On its way",
    collected: "Payment",
    delivered: "Delivered",
    missed: "Nobody home",
  },
  unsentMark: "not sent",
  undo: "Undo",
  unsent: (reports, photos) =>
    `${enThings(reports, photos)} not sent. Open this page when you have a connection.`,
  sessionOver:
    "Your session has ended. What you recorded stays on this phone, and is sent when you log in again.",
  logIn: "Log in",
  noRoom: "This phone has no room. Do not close or reload this page until everything is sent.",
  ofOthers: "This phone holds someone else's unsent deliveries. They are sent when that person logs in here.",
  refused: "The store did not accept it:",
  tellStore: "Tell the store, since it has no record of it.",
  retry: "Send again",
  discard: "Discard",
  discardQuestion: (what) => `${what}. The store has no record of it. Erase it from this phone?`,
  understood: "Got it",
  photoRefused: (reference, cause) => `The photo of ${reference} was not saved. ${cause}`,
  logOutAnyway: (reports, photos) =>
    `You have ${enThings(reports, photos)} not sent. If you log out, names and photos are erased. Payments and deliveries do not reach the store until you log in again on this phone. Log out anyway?`,
};

export const phoneTexts: Record<Language, typeof es> = { es, en };

export function usePhoneTexts(): typeof es {
  return phoneTexts[useLanguage()];
}
