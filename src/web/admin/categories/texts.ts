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
  delete: "Eliminar",
  deleteTitle: (name: string): string => `¿Eliminar «${name}»?`,
  productsStay: "Sus productos no se borran: quedan sin categoría.",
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
  delete: "Delete",
  deleteTitle: (name) => `Delete “${name}”?`,
  productsStay: "Its products are not deleted: they are left with no category.",
  discountsLose:
    "There are discounts for this category. They will no longer cover its products, and one that has no other will stop.",
  emptyTitle: "No categories yet",
  empty: "They group the products in the store: Meat, Toiletries, Drinks…",
};

export function useCategoryTexts(): typeof es {
  return { es, en }[useLanguage()];
}
