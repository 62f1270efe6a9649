import type { Unit } from "#domain/catalog/quantity.ts";
import { showAmount } from "#domain/catalog/quantity.ts";
import { MAX_STOCK } from "#domain/store/limits.ts";
import type { Localized } from "#domain/text/language.ts";

export const stockMessages = {
  moved: (stock: number | null): Localized => ({
    es: `Las existencias cambiaron mientras tanto: ahora ${stock === null ? "no se cuentan" : `hay ${stock}`}. No se guardó nada. Revisa la cantidad y guarda de nuevo.`,
    en: `The stock changed meanwhile: now it is ${stock ?? "not counted"}. Nothing was saved. Check the figure and save again.`,
  }),
  notCounted: {
    es: "Las existencias de este producto no se cuentan. Anota primero cuántas hay.",
    en: "This product's stock is not counted. Set how many there are first.",
  },
  ofCombo: (name: string): Localized => ({
    es: `«${name}» es un combo y no tiene existencias propias. Cambia las de sus productos.`,
    en: `“${name}” is a combo and has no stock of its own. Change that of its parts.`,
  }),
  onlyReceived: {
    es: "El costo y el proveedor solo van en una entrada de mercancía.",
    en: "A cost and a supplier go only with goods received.",
  },
  noUnits: { es: "Escribe una cantidad distinta de cero.", en: "Enter a quantity other than zero." },
  wrongWay: {
    es: "Una entrada de mercancía suma unidades, y una merma las resta.",
    en: "Goods received add units, and a loss removes them.",
  },
  notEnough: (stock: number): Localized => ({
    es: `No puedes restar más de lo que hay: ${stock}.`,
    en: `You cannot remove more than there is: ${stock}.`,
  }),
  tooMany: {
    es: `Las existencias no pueden pasar de ${MAX_STOCK}.`,
    en: `Stock cannot be above ${MAX_STOCK}.`,
  },
};

export const saleMessages = {
  soldOut: (name: string): Localized => ({ es: `Se agotó: ${name}.`, en: `Sold out: ${name}.` }),
  otherUnit: (name: string): Localized => ({
    es: `Ahora se vende por otra unidad: ${name}. Búscalo y elige la cantidad.`,
    en: `Now sold by another unit: ${name}. Look it up and choose the quantity.`,
  }),
  tooFew(name: string, available: number, unit: Unit): Localized {
    const amount = showAmount(available, unit);
    const units = unit !== "each" ? "" : available === 1 ? " unidad" : " unidades";
    return {
      es: `Solo ${available === 1 ? "queda" : "quedan"} ${amount}${units} de ${name}.`,
      en: `Only ${amount} left of ${name}.`,
    };
  },
  shared: (name: string, stock: string): Localized => ({
    es: `No alcanza: solo hay ${stock} de ${name}, contando lo que va en los combos de tu carrito.`,
    en: `Not enough: the store has only ${stock} of ${name}, counting what is in your cart's combos.`,
  }),
  overMax: (name: string, max: string, countsCombos: boolean): Localized => ({
    es: `${name}: máximo ${max} por pedido${countsCombos ? ", contando lo que va en combos" : ""}.`,
    en: `${name}: at most ${max} per order${countsCombos ? ", counting what is in combos" : ""}.`,
  }),
};
