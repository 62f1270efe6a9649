import type { Language } from "#domain/text/language.ts";
import { useLanguage } from "../texts/admin-texts.ts";

const es = {
  title: "Productos",
  add: "Nuevo producto",
  addCombo: "Nuevo combo",
  changePrices: "Cambiar precios",
  search: "Nombre o código",
  category: "Categoría",
  anyCategory: "Todas",
  noCategory: "Sin categoría",
  show: "Mostrar",
  all: "Todos",
  allProducts: "Todos los productos",
  emptyTitle: "Todavía no hay productos",
  empty: "Crea el primero, o tráelos todos desde una hoja de cálculo.",
  import: "Importar un archivo",
  noMatchTitle: "No hay productos aquí",
  noMatch: "Prueba con otras palabras u otros filtros.",
  price: "Precio",
  stock: "Existencias",
  notCounted: "Sin contar",
  badQuantity: "Escribe un número sin separar los miles: 1200, o 86,5 si es un peso.",
  twoReadings: (typed: string, whole: number, decimal: number): string =>
    `«${typed}» se puede leer de dos maneras. Escribe ${decimal} o ${whole}.`,
  zeroQuantity: "Escribe una cantidad mayor que cero.",
  at: (currency: string): string => `A (${currency})`,
  margin: (amount: string, percent: number): string => `Ganas ${amount} (${percent}\u00a0%)`,
  loss: (amount: string): string => `Pierdes ${amount}`,
  combo: "Combo",
  wholesale: "Por mayor",
  enoughFor: "Alcanza para",
  scarcest: (name: string, isShort: boolean): string => `${isShort ? "Falta" : "Lo limita"}: ${name}`,
  productNumber: (id: number): string => `Producto n.º ${id}`,
  searching: {
    needsScripts: "Para buscar productos hace falta JavaScript.",
    searching: "Buscando…",
    failed: "No se pudo buscar. Revisa la conexión y escribe de nuevo.",
    found: (shown: number, total: number): string =>
      shown < total ? `Se muestran ${shown} de ${total}. Escribe más para afinar.` : `Resultados: ${total}`,
  },
  save: (name: string): string => `Guardar ${name}`,
  unpublished: "Sin publicar",
  archived: "Archivado",
  soldOut: "Agotado",
  low: "Quedan pocos",
  free: "Gratis",
  zero: { price: "Precio en 0", sale_price: "Rebaja en 0" },
  atZero: (count: number): string =>
    count === 1
      ? "1 producto no se vende porque tiene un precio en 0."
      : `${count} productos no se venden porque tienen un precio en 0.`,
  review: "Revisar",
  howToSell: "Para vender uno de estos, ábrelo, corrige el precio o marca «Es gratis», y publícalo.",
  onSale: (price: string): string => `Rebajado a ${price}`,
};

const en: typeof es = {
  title: "Products",
  add: "New product",
  addCombo: "New combo",
  changePrices: "Change prices",
  search: "Name or code",
  category: "Category",
  anyCategory: "All",
  noCategory: "No category",
  show: "Show",
  all: "All",
  allProducts: "All products",
  emptyTitle: "No products yet",
  empty: "Create the first, or bring them all from a spreadsheet.",
  import: "Import a file",
  noMatchTitle: "No products here",
  noMatch: "Try other words or other filters.",
  price: "Price",
  stock: "Stock",
  notCounted: "Not counted",
  badQuantity: "Enter a number with no mark for thousands: 1200, or 86.5 for a weight.",
  twoReadings: (typed, whole, decimal) => `“${typed}” can be read in two ways. Type ${decimal} or ${whole}.`,
  zeroQuantity: "Enter a quantity above zero.",
  at: (currency) => `At (${currency})`,
  margin: (amount, percent) => `You earn ${amount} (${percent}%)`,
  loss: (amount) => `You lose ${amount}`,
  combo: "Combo",
  wholesale: "Wholesale",
  enoughFor: "Enough for",
  scarcest: (name, isShort) => `${isShort ? "Short of" : "Limited by"}: ${name}`,
  productNumber: (id) => `Product no. ${id}`,
  searching: {
    needsScripts: "Searching products needs JavaScript.",
    searching: "Searching…",
    failed: "The search failed. Check the connection and type again.",
    found: (shown, total) =>
      shown < total ? `Showing ${shown} of ${total}. Type more to narrow it.` : `Results: ${total}`,
  },
  save: (name) => `Save ${name}`,
  unpublished: "Unpublished",
  archived: "Archived",
  soldOut: "Sold out",
  low: "Low stock",
  free: "Free",
  zero: { price: "Priced at 0", sale_price: "Sale price of 0" },
  atZero: (count) =>
    count === 1
      ? "1 product is not on sale because it has a price of 0."
      : `${count} products are not on sale because they have a price of 0.`,
  review: "Review",
  howToSell: "To sell one of these, open it, correct the price or tick “It is free”, and publish it.",
  onSale: (price) => `On sale at ${price}`,
};

export const productTexts: Record<Language, typeof es> = { es, en };

export function useProductTexts(): typeof es {
  return productTexts[useLanguage()];
}
