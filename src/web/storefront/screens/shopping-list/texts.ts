import { MAX_LIST_ITEMS, MAX_LIST_LENGTH } from "#domain/store/limits.ts";
import { useLanguage } from "#web/i18n/texts.ts";

const es = {
  title: "De tu lista al carrito",
  intro:
    "Pega la lista tal como te llegó por WhatsApp. Buscamos cada producto y tú lo revisas antes de añadirlo.",
  list: "Tu lista",
  example: "2 lb de arroz\nun pomo de aceite\n3 jabones",
  limits: `Hasta ${MAX_LIST_ITEMS} productos y ${MAX_LIST_LENGTH} caracteres, por líneas o con comas.`,
  read: "Buscar los productos",
  review: "Revisa tu lista",
  found: (found: number, all: number): string =>
    `Encontramos ${found} de ${all}.${found < all ? " Lo demás no se añade si no eliges un producto." : ""}`,
  toCheck: (count: number): string =>
    count === 1
      ? "Hay 1 línea marcada para que la revises."
      : `Hay ${count} líneas marcadas para que las revises.`,
  check: "Revísalo.",
  noMore: "No podemos añadir más:",
  inSteps: (step: string): string => `Se vende de ${step} en ${step}.`,
  totalCovers: "Es solo esta lista, sin el envío ni lo que ya tengas en el carrito.",
  totalIsStill: "Si cambias un producto o una cantidad, actualiza el total para verlo.",
  estimate: "Estimado",
  lastTotal: "Último total",
  updateTotal: "Actualizar el total",
  noItems: "No vimos ningún producto en ese texto. Escribe uno por línea.",
  unsure: "No pudimos elegirlo por ti. Escoge uno si te sirve.",
  noneLeft: "Lo que encontramos no se puede añadir.",
  notFound: "No lo encontramos. Prueba con otra palabra.",
  notAsked: "No parece que la lista lo pida.",
  addAnyway: "Añadirlo de todos modos",
  drop: "No añadir",
  others: "Cambiar o buscar otro",
  searchFor: (written: string): string => `Buscar otro producto para ${written}`,
  quantityOf: (name: string): string => `Cantidad de ${name}`,
  leftOut: "Esto no lo tomamos como producto",
  addAll: "Añadir todo al carrito",
  edit: "Corregir la lista",
  nothingChosen: "Elige al menos un producto.",
  differs: "El carrito no quedó igual que la lista",
};

const en: typeof es = {
  title: "From your list to the cart",
  intro:
    "Paste the list just as it came by WhatsApp. We look up each item, and you check it before adding it.",
  list: "Your list",
  example: "2 lb of rice\na bottle of oil\n3 soaps",
  limits: `Up to ${MAX_LIST_ITEMS} items and ${MAX_LIST_LENGTH} characters, in lines or with commas.`,
  read: "Find the products",
  review: "Check your list",
  found: (found, all) =>
    `We found ${found} of ${all}.${found < all ? " The rest is added only if you choose a product." : ""}`,
  toCheck: (count) =>
    count === 1 ? "1 line is marked for you to check." : `${count} lines are marked for you to check.`,
  check: "Check this.",
  noMore: "We can't add more:",
  inSteps: (step) => `Sold in steps of ${step}.`,
  totalCovers: "This list only, without delivery or what is already in your cart.",
  totalIsStill: "If you change a product or a quantity, update the total to see it.",
  estimate: "Estimate",
  lastTotal: "Last total",
  updateTotal: "Update the total",
  noItems: "We saw no product in that text. Write one on each line.",
  unsure: "We couldn't choose it for you. Pick one if it will do.",
  noneLeft: "What we found can't be added.",
  notFound: "We couldn't find it. Try another word.",
  notAsked: "The list doesn't seem to ask for this.",
  addAnyway: "Add it anyway",
  drop: "Don't add",
  others: "Swap or search again",
  searchFor: (written) => `Search for another product for ${written}`,
  quantityOf: (name) => `Quantity of ${name}`,
  leftOut: "We didn't take these as products",
  addAll: "Add all to cart",
  edit: "Edit the list",
  nothingChosen: "Choose at least one product.",
  differs: "Your cart differs from the list",
};

export function useListTexts(): typeof es {
  return { es, en }[useLanguage()];
}
