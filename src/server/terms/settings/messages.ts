import { MAX_BANNERS } from "#domain/store/settings-limits.ts";
import type { Localized } from "#domain/text/language.ts";

export const settingsMessages = {
  unknownPicture: {
    es: "No encontramos esa imagen. Súbela de nuevo.",
    en: "We cannot find that picture. Upload it again.",
  },
  tooLight: (darker: string): Localized => ({
    es: `Ese color es muy claro: los botones y los enlaces no se leerían bien. El más parecido que sirve es ${darker}.`,
    en: `That colour is too light: buttons and links would be hard to read. The nearest that works is ${darker}.`,
  }),
  outsideLink: {
    es: "El enlace debe llevar a tu tienda. Abre la página, copia su dirección y pégala aquí, o escribe /shop.",
    en: "The link must lead to your store. Open the page, copy its address and paste it here, or type /shop.",
  },
  tooManyBanners: {
    es: `Caben ${MAX_BANNERS} anuncios como máximo. Quita uno primero.`,
    en: `There is room for ${MAX_BANNERS} banners at most. Remove one first.`,
  },
  unknownBanner: { es: "Ese anuncio ya no existe.", en: "That banner no longer exists." },
};
