import type { Localized } from "../text/language.ts";

/** Texts shared by the API and a checkout with no connection. */
export const contactMessages = {
  email: {
    es: "Escribe un correo completo, como nombre@nauta.cu.",
    en: "Enter a full email address, such as name@example.com.",
  },
  anyPhone: {
    es: "Ese teléfono no es válido. Escribe uno cubano (5 123 4567) o uno con su código de país (+1 305 555 0123).",
    en: "That phone is not valid. Enter a Cuban one (5 123 4567) or one with its country code (+1 305 555 0123).",
  },
  cubanPhone: {
    es: "Escribe un teléfono de Cuba: un móvil (5 123 4567) o un fijo con su código (7 832 1234).",
    en: "Enter a phone in Cuba: a mobile (5 123 4567) or a landline with its area code (7 832 1234).",
  },
  notElevenDigits: {
    es: "El carné de identidad tiene 11 dígitos.",
    en: "A Cuban ID number has 11 digits.",
  },
  impossibleBirthDate: {
    es: "Revisa el carné: los 6 primeros dígitos son la fecha de nacimiento (año, mes y día).",
    en: "Check the ID number: its first 6 digits are the date of birth (year, month and day).",
  },
} satisfies Record<string, Localized>;
