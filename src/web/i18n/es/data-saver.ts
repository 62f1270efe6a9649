export const dataSaver = {
  name: "Ahorrar datos",
  effect: "Fotos solo si las tocas",
  failed: "No se pudo cambiar el ahorro de datos",
  showPicture: "Ver foto",
  unanswered: "La tienda no respondió. Revisa tu conexión y vuelve a intentarlo.",
};
