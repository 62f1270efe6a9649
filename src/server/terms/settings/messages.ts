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

export const mailMessages = {
  fromEnvironment: {
    es: "El correo se configura en el servidor, con SMTP_URL. Desde aquí solo puedes probarlo.",
    en: "Mail is set up on the server, with SMTP_URL. From here you can only test it.",
  },
  notSetUp: { es: "Primero guarda una cuenta de correo.", en: "Save a mail account first." },
  passwordNeeded: { es: "Escribe la contraseña de este usuario.", en: "Enter this user's password." },
  saved: { es: "Cambió la cuenta de correo", en: "Changed the mail account" },
  removed: { es: "Quitó la cuenta de correo", en: "Removed the mail account" },
  testSubject: { es: "Correo de prueba", en: "Test mail" },
  testText: {
    es: "Si lees esto, tu tienda ya puede enviar correos.",
    en: "If you can read this, your store can send mail.",
  },
} satisfies Record<string, Localized>;

const CAUSES = {
  login: {
    es: "El servidor no aceptó el usuario o la contraseña.",
    en: "The server did not accept the user or the password.",
  },
  encryption: {
    es: "No se pudo cifrar la conexión. Revisa el puerto: suele ser 587 o 465.",
    en: "The connection could not be encrypted. Check the port: it is usually 587 or 465.",
  },
  refused: {
    es: "El servidor rechazó el correo. Revisa el usuario y la dirección desde la que envías.",
    en: "The server refused the mail. Check the user and the address that you send from.",
  },
  unreachable: {
    es: "No se pudo conectar. Revisa el servidor y el puerto.",
    en: "Could not connect. Check the server and the port.",
  },
};

/** By nodemailer's codes. */
const CAUSE_OF: Record<string, Localized> = {
  EAUTH: CAUSES.login,
  ETLS: CAUSES.encryption,
  EENVELOPE: CAUSES.refused,
  EMESSAGE: CAUSES.refused,
};

export function testFailure({ code = "", message }: Error & { code?: string }): Localized {
  const { es, en } = CAUSE_OF[code] ?? CAUSES.unreachable;
  const detail = message.slice(0, 200);
  return {
    es: `El correo de prueba no salió. ${es} (${detail})`,
    en: `The test mail did not leave. ${en} (${detail})`,
  };
}
