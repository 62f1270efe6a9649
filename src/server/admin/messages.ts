export const adminMessages = {
  forbidden: {
    es: "Tu cuenta no tiene permiso para hacer esto.",
    en: "Your account is not allowed to do this.",
  },
  changedMeanwhile: {
    es: "Esto cambió mientras lo editabas, así que no se guardó nada. Revísalo y guarda de nuevo.",
    en: "This changed while you were editing it, so nothing was saved. Check it and save again.",
  },
};
