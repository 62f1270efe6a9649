import { useLanguage } from "../texts/admin-texts.ts";

const es = {
  title: "Categorías",
  intro: "La tienda las muestra en este orden, si tienen algún producto publicado.",
  add: "Nueva categoría",
  name: "Nombre",
  edit: (name: string): string => `Editar ${name}`,
  editTitle: "Editar la categoría",
  move: (name: string): string => `Mover ${name}`,
  place: "Lugar",
  before: (name: string): string => `Antes de ${name}`,
  last: "Al final",
  parent: "Dentro de",
  noParent: "Ninguna: es principal",
  gather: "Poner otras categorías dentro de esta",
  gatherHint: "Pasan a ser sus subcategorías, con sus productos y sus descuentos.",
  find: "Buscar una categoría",
  noneFound: "Ninguna se llama así.",
  ticked: (names: string): string => `Marcadas: ${names || "ninguna"}`,
  delete: "Eliminar",
  deleteTitle: (name: string): string => `¿Eliminar «${name}»?`,
  productsStay: "Sus productos no se borran: quedan sin categoría.",
  productsPass: (parent: string): string => `Sus productos no se borran: pasan a «${parent}».`,
  childrenStay:
    "Sus subcategorías no se borran: pasan a ser principales, con sus productos. Los que no estén en ninguna quedan sin categoría.",
  discountsLose:
    "Hay descuentos para esta categoría. Dejarán de aplicarse a sus productos, y el que no tenga otra se detendrá.",
  emptyTitle: "Todavía no hay categorías",
  empty: "Agrupan los productos en la tienda: Carnes, Aseo, Bebidas…",
};

const en: typeof es = {
  title: "Categories",
  intro: "The store shows them in this order, if they have a published product.",
  add: "New category",
  name: "Name",
  edit: (name) => `Edit ${name}`,
  editTitle: "Edit the category",
  move: (name) => `Move ${name}`,
  place: "Place",
  before: (name) => `Before ${name}`,
  last: "Last",
  parent: "Under",
  noParent: "None: it is a top category",
  gather: "Put other categories under this one",
  gatherHint: "They become its subcategories, with their products and their discounts.",
  find: "Find a category",
  noneFound: "None has that name.",
  ticked: (names) => `Ticked: ${names || "none"}`,
  delete: "Delete",
  deleteTitle: (name) => `Delete “${name}”?`,
  productsStay: "Its products are not deleted: they are left with no category.",
  productsPass: (parent) => `Its products are not deleted: they pass to “${parent}”.`,
  childrenStay:
    "Its subcategories are not deleted: they become top categories, with their products. Products that are in none of them are left with no category.",
  discountsLose:
    "There are discounts for this category. They will no longer cover its products, and one that has no other will stop.",
  emptyTitle: "No categories yet",
  empty: "They group the products in the store: Meat, Toiletries, Drinks…",
};

export function useCategoryTexts(): typeof es {
  return { es, en }[useLanguage()];
}
