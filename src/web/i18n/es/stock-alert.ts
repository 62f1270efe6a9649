export const stockAlert = {
  title: "Te avisamos cuando vuelva",
  email: "Tu correo",
  once: "Solo te escribiremos una vez.",
  request: "Avísame",
  requested: (email: string): string => `Listo. Te escribiremos a ${email} cuando vuelva.`,
};
