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
