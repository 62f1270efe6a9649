export const stockAlert = {
  title: "Te avisamos cuando vuelva",
  email: "Tu correo",
  once: "Solo te escribiremos una vez.",
  noted: "Lo anotamos. Vuelve a mirar en unos días.",
  request: "Avísame",
  requested: (email: string): string => `Listo. Te escribiremos a ${email} cuando vuelva.`,
};
