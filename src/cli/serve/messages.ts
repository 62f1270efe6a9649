import { MAX_BODY_BYTES, MAX_ORDER_PICTURE_BYTES } from "#domain/store/limits.ts";

export const serveMessages = {
  malformedAddress: {
    es: "La dirección está mal escrita. Revísala e inténtalo de nuevo.",
    en: "The address is malformed. Check it and try again.",
  },
  closing: {
    es: "La tienda se está reiniciando. Inténtalo de nuevo en un momento.",
    en: "The store is restarting. Please try again in a moment.",
  },
  wrongMethod: {
    es: "Esa dirección no acepta ese método HTTP.",
    en: "That address does not take that HTTP method.",
  },
  pictureTooLarge: {
    es: `La foto pasa de ${MAX_ORDER_PICTURE_BYTES / 1024 ** 2} MB. Vuelve atrás y envía una captura de pantalla.`,
    en: `The picture is over ${MAX_ORDER_PICTURE_BYTES / 1024 ** 2} MB. Go back and send a screenshot.`,
  },
  formTooLarge: {
    es: `El formulario pasa del límite de ${MAX_BODY_BYTES / 1024} kB. Vuelve atrás y acorta el texto.`,
    en: `The form is over the limit of ${MAX_BODY_BYTES / 1024} kB. Go back and shorten the text.`,
  },
};
