import type { Localized } from "#domain/text/language.ts";

const MEGABYTE = 1024 * 1024;

export const httpMessages = {
  notFound: { es: "Esa dirección no existe.", en: "That address does not exist." },
  csrf: {
    es: "La página caducó o el navegador no guarda cookies. Inténtalo de nuevo.",
    en: "The page expired, or the browser does not keep cookies. Please try again.",
  },
  tooLarge: (maxBytes: number): Localized => {
    const limit = maxBytes < MEGABYTE ? `${maxBytes / 1024} kB` : `${maxBytes / MEGABYTE} MB`;
    return {
      es: `La petición pasa del límite de ${limit}.`,
      en: `The request is over the limit of ${limit}.`,
    };
  },
  brokenJson: {
    es: "El cuerpo de la petición no es un JSON válido.",
    en: "The request's body is not valid JSON.",
  },
  notJson: {
    es: "Envía el cuerpo como JSON, con Content-Type: application/json.",
    en: "Send the body as JSON, with Content-Type: application/json.",
  },
  unexpected: {
    es: "Algo falló en la tienda. Inténtalo de nuevo en un momento.",
    en: "Something went wrong in the store. Please try again in a moment.",
  },
  diskFull: {
    es: "La tienda se quedó sin espacio en el disco y ahora no puede guardar nada. Inténtalo más tarde.",
    en: "The store has run out of disk space and cannot save anything now. Please try again later.",
  },
  unavailable: {
    es: "La tienda no está disponible ahora. Inténtalo de nuevo en un momento.",
    en: "The store is unavailable just now. Please try again in a moment.",
  },
  databaseDown: { es: "La base de datos no responde.", en: "The database does not answer." },
  tooManyAttempts: (minutes: number): Localized => ({
    es: `Demasiados intentos. Espera ${minutes} ${minutes === 1 ? "minuto" : "minutos"} y prueba de nuevo.`,
    en: `Too many attempts. Wait ${minutes} ${minutes === 1 ? "minute" : "minutes"} and try again.`,
  }),
  pastTheEnd: (page: number, lastPage: number): Localized => ({
    es: `La página ${page} no existe: la última es la ${lastPage}.`,
    en: `There is no page ${page}: the last one is ${lastPage}.`,
  }),
};
