export const adminMessages = {
  forbidden: {
    es: "Tu cuenta no tiene permiso para hacer esto.",
    en: "Your account is not allowed to do this.",
  },
  alreadySaved: {
    es: "Esto ya se guardó con tu envío anterior.",
    en: "This was already saved when you sent it before.",
  },
  savedBefore: {
    es: "Tu envío anterior sí se guardó, pero lo que cambiaste después todavía no. Revísalo y guarda de nuevo.",
    en: "What you sent before was saved, but what you changed since is not yet. Check it and save again.",
  },
  alreadyArrived: {
    es: "Tu envío anterior sí llegó, así que este no se guardó. Revisa cómo quedó: si guardas de nuevo, se añade aparte.",
    en: "What you sent before did arrive, so this was not saved. Check how it stands: saving again adds another.",
  },
};
