import { MAX_CLAIM_PICTURES, MAX_TRANSFER_PICTURES } from "#domain/store/limits.ts";
import { MAX_PICTURE_PIXELS } from "#server/platform/media/media-store.ts";

const MEGAPIXELS = MAX_PICTURE_PIXELS / 1_000_000;

export const pictureRefusals = {
  pdf: {
    es: "Eso es un PDF. Ábrelo, haz una captura de pantalla y envía la captura.",
    en: "That is a PDF. Open it, take a screenshot and send that.",
  },
  heic: {
    es: "No podemos leer fotos HEIC. Ábrela, haz una captura de pantalla y envía la captura.",
    en: "We cannot read HEIC photos. Open it, take a screenshot and send that.",
  },
  unreadable: {
    es: "Ese archivo no es una foto que podamos leer. Envía una captura de pantalla, o una foto JPEG, PNG o WebP.",
    en: "That file is not a picture that we can read. Send a screenshot, or a JPEG, PNG or WebP.",
  },
  tooManyPixels: {
    es: `La foto pasa de ${MEGAPIXELS} megapíxeles. Envía una captura de pantalla.`,
    en: `The picture is over ${MEGAPIXELS} megapixels. Send a screenshot.`,
  },
  tooMany: {
    transfer: {
      es: `Este pedido ya tiene ${MAX_TRANSFER_PICTURES} fotos y no admite más. Envía solo el número.`,
      en: `This order already has ${MAX_TRANSFER_PICTURES} pictures and takes no more. Send only the number.`,
    },
    door: {
      es: "Esta entrega ya tiene su foto. Quítala antes de poner otra.",
      en: "This delivery already has its photo. Remove it before adding another.",
    },
    claim: {
      es: `Puedes enviar hasta ${MAX_CLAIM_PICTURES} fotos de cada problema.`,
      en: `You can send up to ${MAX_CLAIM_PICTURES} photos of each problem.`,
    },
  },
  noRoom: {
    es: "Ahora no podemos guardar más fotos. Envía solo el número.",
    en: "We cannot keep more pictures just now. Send only the number.",
  },
  gone: { es: "Esa foto ya no está.", en: "That picture is no longer there." },
};
