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
  inLineTitle: { es: "Estás en la cola", en: "You are in line" },
  inLine: {
    es: "Hay mucha gente en la tienda ahora mismo. No cierres esta página: sigue sola en cuanto te toque.",
    en: "The store is very busy right now. Keep this page open: it goes on by itself when your turn comes.",
  },
  pleaseWait: {
    es: "Hay mucha gente en la tienda: espera unos segundos.",
    en: "The store is very busy: please wait a few seconds.",
  },
  pressToTry: {
    es: "Si no sigue sola, espera unos segundos y toca el botón.",
    en: "If it does not, wait a few seconds and press the button.",
  },
  tryNow: { es: "Seguir", en: "Go on" },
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
