export const adminMessages = {
  forbidden: {
    es: "Tu cuenta no tiene permiso para hacer esto.",
    en: "Your account is not allowed to do this.",
  },
  alreadyArrived: {
    es: "Tu envío anterior sí llegó, así que este no se guardó. Revisa cómo quedó: si guardas de nuevo, se añade aparte.",
    en: "What you sent before did arrive, so this was not saved. Check how it stands: saving again adds another.",
  },
  changedMeanwhile: {
    es: "Esto cambió mientras lo editabas, así que no se guardó nada. Revísalo y guarda de nuevo.",
    en: "This changed while you were editing it, so nothing was saved. Check it and save again.",
  },
};
