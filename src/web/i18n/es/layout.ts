import type { PageSlug } from "#domain/store/pages.ts";
export const layout = {
  skip: "Saltar al contenido",
  demo: "Tienda de demostración: los pedidos no son reales.",
  menu: "Menú",
  home: "Inicio",
  shop: "Tienda",
  search: "Buscar",
  searchProducts: "Buscar productos",
  searchAgain: "Buscar en la tienda",
  searchHint: "Busca arroz, aceite, jabón…",
  suggestions: "Sugerencias",
  suggestionCount: (count: number): string => (count === 1 ? "1 sugerencia" : `${count} sugerencias`),
  categories: "Categorías",
  category: "Categoría",
  allCategories: "Todas las categorías",
  allProducts: "Todo",
  help: "Ayuda e información",
  preferences: "Moneda, idioma y ahorro de datos",
  languageFailed: "No se pudo cambiar el idioma",
  currencyFailed: "No se pudo cambiar la moneda",
  cart: "Carrito",
  cartCount: (count: number): string => (count === 1 ? "artículo" : "artículos"),
  cardsAccepted: "Aceptamos pagos con tarjeta",
};

/** What the links to the pages of text say. The pages themselves come from the server. */
export const pages: Record<PageSlug, string> = {
  faq: "Preguntas frecuentes",
  "shipping-policy": "Envíos",
  returns: "Devoluciones",
  contact: "Contacto",
  about: "Quiénes somos",
  terms: "Términos",
  "privacy-policy": "Política de privacidad",
};

export const newsletter = {
  title: "Recibe nuestras ofertas",
  hint: "Tu correo",
  subscribe: "Suscribirme",
  failed: "Algo salió mal. Inténtalo de nuevo.",
  confirm: "Confirmar la suscripción",
  unsubscribe: "Darme de baja",
  stopOffers: "Deja de recibir ofertas",
};
