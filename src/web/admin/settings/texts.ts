import type { Language } from "#domain/text/language.ts";
import { useLanguage } from "../texts/admin-texts.ts";

const es = {
  parts: {
    store: { title: "Datos de la tienda", text: "Nombre, descripción y contacto" },
    staff: { title: "Rebajas al vender", text: "Cuánto pueden rebajar tus empleados" },
    claims: { title: "Reclamaciones", text: "Cuántos días hay para avisar de un problema" },
    look: { title: "Logo y color", text: "Cómo se ve tu tienda" },
    banners: { title: "Anuncios de la portada", text: "Lo primero que ve quien entra" },
    social: { title: "Redes sociales", text: "Facebook, Instagram y X" },
    pages: { title: "Páginas de texto", text: "Envíos, devoluciones, términos y más" },
    synonyms: { title: "Sinónimos del buscador", text: "Para que «puerco» encuentre «cerdo»" },
    searches: { title: "Búsquedas sin resultados", text: "Lo que tus clientes no encontraron" },
    subscribers: { title: "Suscriptores", text: "Quienes quieren recibir tus ofertas" },
    ratings: { title: "Valoraciones", text: "Lee y oculta opiniones" },
    mail: { title: "Correo", text: "La cuenta desde la que la tienda envía avisos" },
    telegram: { title: "Avisos por Telegram", text: "Cada pedido nuevo, en tu teléfono" },
    backups: { title: "Copias de seguridad", text: "Descarga toda tu tienda en un archivo" },
  },
  noMatch: "No hay nada que coincida",
  store: {
    name: "Nombre de la tienda",
    description: "Descripción",
    address: "Dirección",
    phone: "Teléfono",
    phoneHint: "Los compradores podrán llamarte y, si es un móvil, escribirte por WhatsApp.",
    email: "Correo",
    emailHint: "Se muestra en la tienda y recibe las respuestas de los compradores.",
    shopPageSize: "Productos por página en la tienda",
    shopPageSizeHint: (least: number, most: number) =>
      `De ${least} a ${most}. Cuantos más, más datos gasta cada página.`,
    pageSize: "Pedidos por página en el historial del comprador",
  },
  claims: {
    help: "Después de la entrega, quien compró puede avisar desde su pedido de que algo faltó o llegó mal. Un plazo nuevo vale para las próximas entregas.",
    days: "Días para reclamar",
    daysHint: "Con 0, la tienda deja de recibir reclamaciones.",
    list: "Ver las reclamaciones",
  },
  staff: {
    help: "Al vender en el mostrador o por chat, un empleado puede cambiar un precio o rebajar el total, hasta este límite. Cada rebaja queda en el registro de cambios. Tú no tienes límite.",
    limit: "Rebaja máxima (%)",
    limitHint: "Con 0, no pueden cambiar precios ni rebajar.",
    badLimit: "Escribe un porcentaje entre 0 y 100.",
  },
  socialHelp: "Pega la dirección de cada página. Las que dejes vacías no se muestran.",
  look: {
    logo: "Logo",
    colour: "Color de botones y enlaces",
    swatches: {
      green: "Verde",
      teal: "Turquesa",
      blue: "Azul",
      purple: "Morado",
      pink: "Fucsia",
      red: "Rojo",
      orange: "Naranja",
      brown: "Carmelita",
    },
    own: "Otro color",
    pick: "Elegir otro color",
    useDarker: "Guardar con este tono más oscuro",
  },
  banners: {
    add: "Añadir anuncio",
    save: "Guardar anuncio",
    edit: "Editar anuncio",
    remove: "¿Quitar este anuncio?",
    limit: (max: number): string => `Se turnan en este orden. Caben ${max}.`,
    emptyTitle: "Aún no hay anuncios",
    empty: "Mientras tanto, la portada muestra la descripción de tu tienda.",
    picture: "Imagen",
    title: "Título",
    text: "Texto",
    link: "Enlace",
    linkHint:
      "Pega la dirección de un producto o una categoría de tu tienda. /shop lleva a todos los productos.",
  },
};

const en: typeof es = {
  parts: {
    store: { title: "Store details", text: "Name, description and contact" },
    staff: { title: "Discounts when selling", text: "How much your staff may take off" },
    claims: { title: "Claims", text: "How many days there are to report a problem" },
    look: { title: "Logo and colour", text: "How your store looks" },
    banners: { title: "Home page banners", text: "The first thing that visitors see" },
    social: { title: "Social links", text: "Facebook, Instagram and X" },
    pages: { title: "Pages of text", text: "Shipping, returns, terms and more" },
    synonyms: { title: "Search synonyms", text: 'So that "puerco" finds "cerdo"' },
    searches: { title: "Searches that found nothing", text: "What your shoppers could not find" },
    subscribers: { title: "Subscribers", text: "Those who want your offers" },
    ratings: { title: "Ratings", text: "Read and hide what buyers said" },
    mail: { title: "Mail", text: "The account that the store sends its news from" },
    telegram: { title: "Telegram alerts", text: "Each new order, on your phone" },
    backups: { title: "Backups", text: "Download your whole store in one file" },
  },
  noMatch: "Nothing matches",
  store: {
    name: "Store name",
    description: "Description",
    address: "Address",
    phone: "Phone",
    phoneHint: "Buyers can call you and, if it is a mobile, write to you on WhatsApp.",
    email: "Email",
    emailHint: "It is shown in the store, and gets buyers' replies.",
    shopPageSize: "Products on a page of the shop",
    shopPageSizeHint: (least, most) =>
      `From ${least} to ${most}. The more there are, the more data each page uses.`,
    pageSize: "Orders on a page of a buyer's history",
  },
  claims: {
    help: "After a delivery, the buyer can report from their order that something was missing or wrong. A new time applies to the next deliveries.",
    days: "Days to claim",
    daysHint: "At 0, the store stops taking claims.",
    list: "See the claims",
  },
  staff: {
    help: "When selling at the counter or from a chat, staff can change a price or give a discount, up to this limit. Each one goes in the change log. You have no limit.",
    limit: "Largest discount (%)",
    limitHint: "At 0, they cannot change prices or give discounts.",
    badLimit: "Enter a percentage from 0 to 100.",
  },
  socialHelp: "Paste each page's address. Those that you leave empty are not shown.",
  look: {
    logo: "Logo",
    colour: "Colour of buttons and links",
    swatches: {
      green: "Green",
      teal: "Teal",
      blue: "Blue",
      purple: "Purple",
      pink: "Pink",
      red: "Red",
      orange: "Orange",
      brown: "Brown",
    },
    own: "Another",
    pick: "Choose another colour",
    useDarker: "Save with this darker shade",
  },
  banners: {
    add: "Add banner",
    save: "Save banner",
    edit: "Edit banner",
    remove: "Remove this banner?",
    limit: (max) => `They take turns in this order. There is room for ${max}.`,
    emptyTitle: "No banners yet",
    empty: "Meanwhile, the home page shows your store's description.",
    picture: "Picture",
    title: "Title",
    text: "Text",
    link: "Link",
    linkHint: "Paste the address of a product or a category of your store. /shop leads to all products.",
  },
};

export type SettingsPart = keyof typeof es.parts;

export const settingsTexts: Record<Language, typeof es> = { es, en };

export function useSettingsTexts(): typeof es {
  return settingsTexts[useLanguage()];
}
