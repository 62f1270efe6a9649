import type { Mail } from "#server/platform/mail/queue-mail.ts";
import type { SubscriptionRow } from "./tables.ts";

export const newsletterMessages = {
  requested: {
    es: "¡Gracias! Revisa tu correo para confirmar la suscripción.",
    en: "Thank you! Check your mail to confirm the subscription.",
  },
  noted: {
    es: "¡Gracias! La tienda aún no envía correos, así que por ahora no podemos confirmar tu suscripción.",
    en: "Thank you! The store sends no mail yet, so for now we cannot confirm your subscription.",
  },
  confirmed: { es: "Listo: ya recibes nuestras ofertas.", en: "Done: you now get our offers." },
  ended: { es: "Listo: no te mandaremos más ofertas.", en: "Done: we will send you no more offers." },
  brokenLink: {
    es: "Este enlace está incompleto. Ábrelo de nuevo desde el correo.",
    en: "This link is incomplete. Open it again from the mail.",
  },
  deadLink: {
    es: "Este enlace ya no sirve. Suscríbete de nuevo y te mandamos otro.",
    en: "This link no longer works. Subscribe again and we will send you another.",
  },
};

export const DAYS_TO_CONFIRM = 7;

const CONFIRMATION = {
  es: {
    subject: "Confirma tu suscripción",
    paragraphs: [
      "Pediste recibir nuestras ofertas y novedades en este correo. Solo falta que lo confirmes.",
      `El enlace vale por ${DAYS_TO_CONFIRM} días. Si no fuiste tú, no hagas nada: no te suscribiremos.`,
    ],
    label: "Confirmar la suscripción",
  },
  en: {
    subject: "Confirm your subscription",
    paragraphs: [
      "You asked to get our offers and news at this address. All that is left is to confirm it.",
      `The link works for ${DAYS_TO_CONFIRM} days. If it was not you, do nothing: you will not be subscribed.`,
    ],
    label: "Confirm the subscription",
  },
};

const WELCOME = {
  es: {
    subject: "Ya recibes nuestras ofertas",
    paragraphs: [
      "Gracias por suscribirte. Te escribiremos cuando haya ofertas o productos nuevos.",
      "Puedes darte de baja cuando quieras.",
    ],
    label: "Darme de baja",
  },
  en: {
    subject: "You now get our offers",
    paragraphs: [
      "Thank you for subscribing. We will write when there are offers or new products.",
      "You can unsubscribe whenever you like.",
    ],
    label: "Unsubscribe",
  },
};

export function unsubscribePagePath(token: string): string {
  return `/newsletter/unsubscribe/${encodeURIComponent(token)}`;
}

export function confirmationMail({ email, language, token }: SubscriptionRow, publicUrl: string): Mail {
  const { label, ...texts } = CONFIRMATION[language];
  return {
    to: email,
    language,
    ...texts,
    action: { label, url: `${publicUrl}/newsletter/confirm/${token}` },
  };
}

export function welcomeMail({ email, language, token }: SubscriptionRow, publicUrl: string): Mail {
  const { label, ...texts } = WELCOME[language];
  return {
    to: email,
    language,
    ...texts,
    action: { label, url: publicUrl + unsubscribePagePath(token) },
    headers: {
      "List-Unsubscribe": `<${publicUrl}/unsubscribe/${token}>`,
      "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
    },
  };
}
