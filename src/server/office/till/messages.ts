import { STAFF_TILL_DAYS } from "#domain/store/limits.ts";
import type { Localized } from "#domain/text/language.ts";
import type { TillEntryKind } from "#domain/till/entry-kinds.ts";

export const tillMessages = {
  future: { es: "Ese día todavía no ha llegado.", en: "That day has not come yet." },
  tooOld: {
    es: `Solo un dueño puede ver la caja de hace más de ${STAFF_TILL_DAYS} días.`,
    en: `Only an owner can see the till of more than ${STAFF_TILL_DAYS} days ago.`,
  },
  unknownCurrency: (code: string): Localized => ({
    es: `La tienda no tiene la moneda «${code}».`,
    en: `The store has no currency “${code}”.`,
  }),
  twice: (code: string): Localized => ({ es: `${code} está dos veces.`, en: `${code} is there twice.` }),
  uncounted: (code: string): Localized => ({
    es: `Falta decir cuánto contaste en ${code}.`,
    en: `Say how much you counted in ${code}.`,
  }),
  zero: { es: "Escribe un importe mayor que cero.", en: "Enter an amount above zero." },
  noReason: { es: "Escribe el motivo.", en: "Enter the reason." },
  tookNoCash: {
    es: "Esa persona no cobró efectivo en esa moneda ese día.",
    en: "That person took no cash in that currency on that day.",
  },
  ownHandIn: {
    es: "Tu efectivo lo tiene que contar otra persona.",
    en: "Someone else must count your cash.",
  },
  unknownEntry: { es: "Ese apunte no existe.", en: "That entry does not exist." },
  closedOver: {
    es: "La caja ya se cerró con eso. Solo un dueño puede cambiarlo.",
    en: "The till was closed with that. Only an owner can change it.",
  },
  moved: {
    es: "Mientras contabas se movió dinero, y la caja no se cerró. Revisa las cifras nuevas y ciérrala otra vez.",
    en: "Money moved while you were counting, so the till was not closed. Check the new figures and close it again.",
  },
  closedMeanwhile: (name: string): Localized => ({
    es: `${name} ya cerró la caja, así que este conteo no se guardó. Mira ese cierre antes de cerrar de nuevo.`,
    en: `${name} has closed the till already, so this count was not saved. Look at that close before you close again.`,
  }),
  whyAgain: {
    es: "En el cierre anterior faltó dinero. Escribe por qué cierras de nuevo.",
    en: "Cash was missing at the last close. Say why you are closing again.",
  },
};

export const ENTRY_NAMES: Record<TillEntryKind, Localized> = {
  float: { es: "Fondo inicial", en: "Opening float" },
  out: { es: "Salida de efectivo", en: "Cash taken out" },
  in: { es: "Entrada de efectivo", en: "Cash put in" },
  hand_in: { es: "Efectivo recibido", en: "Cash handed in" },
};

const deedOnDay =
  (es: string, en: string) =>
  (day: string): Localized => ({ es: `${es} ${day.split("-").reverse().join("/")}`, en: `${en} ${day}` });

export const tillChanges = {
  float: deedOnDay("Puso el fondo de la caja del", "Set the float of the till of"),
  noted: deedOnDay("Hizo un apunte en la caja del", "Made an entry in the till of"),
  voided: deedOnDay("Anuló un apunte de la caja del", "Voided an entry in the till of"),
  closed: deedOnDay("Cerró la caja del", "Closed the till of"),
  closedAgain: deedOnDay("Cerró de nuevo la caja del", "Closed once more the till of"),
};
