export const adminMessages = {
  forbidden: {
    es: "Tu cuenta no tiene permiso para hacer esto.",
    en: "Your account is not allowed to do this.",
  },
  alreadyArrived: {
    es: "Tu envío anterior sí llegó, así que este no se guardó. Revisa cómo quedó: si guardas de nuevo, se añade aparte.",
    en: "What you sent before did arrive, so this was not saved. Check how it stands: saving again adds another.",
  },
};
