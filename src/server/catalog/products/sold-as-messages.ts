import type { Quantity, Unit } from "#domain/catalog/quantity.ts";
import { showQuantity } from "#domain/catalog/quantity.ts";
import type { Tier } from "#domain/catalog/sold-as.ts";
import { toDecimal } from "#domain/money/money.ts";
import type { Localized } from "#domain/text/language.ts";

const quoted = (names: string[]): Localized => ({
  es: names.map((name) => `«${name}»`).join(", "),
  en: names.map((name) => `“${name}”`).join(", "),
});

export const soldAsMessages = {
  notWhole: (name: string, quantity: Quantity): Localized => ({
    es: `«${name}» se vende por unidades, y ${showQuantity(quantity)} no es un número entero.`,
    en: `“${name}” is sold by the unit, and ${showQuantity(quantity)} is not a whole number.`,
  }),
  offStep: (name: string, quantity: Quantity, step: Quantity, unit: Unit): Localized => ({
    es: `«${name}» se vende en múltiplos de ${showQuantity(step, unit)}, y ${showQuantity(quantity, unit)} no lo es.`,
    en: `“${name}” is sold in multiples of ${showQuantity(step, unit)}, and ${showQuantity(quantity, unit)} is not one.`,
  }),
  unitInOpenOrder: (name: string): Localized => ({
    es: `«${name}» está en pedidos abiertos. Cambia su unidad cuando se entreguen o se cancelen.`,
    en: `“${name}” is in open orders. Change its unit once they are delivered or cancelled.`,
  }),
  unitInCombo: (name: string, combos: string[]): Localized => ({
    es: `«${name}» va dentro de ${quoted(combos).es}. Quítalo de ahí antes de cambiar su unidad.`,
    en: `“${name}” is inside ${quoted(combos).en}. Take it out of there before you change its unit.`,
  }),
  weighedCombo: (name: string): Localized => ({
    es: `«${name}» es un combo, y los combos se venden por unidades.`,
    en: `“${name}” is a combo, and combos are sold by the unit.`,
  }),
  comboWithStock: (name: string): Localized => ({
    es: `«${name}» no puede ser un combo y tener existencias propias: las toma de sus productos.`,
    en: `“${name}” cannot be a combo and have stock of its own: it takes that of its parts.`,
  }),
  unknownPart: (name: string, part: string): Localized => ({
    es: `«${name}» lleva el producto ${part}, que no existe.`,
    en: `“${name}” holds the product ${part}, which does not exist.`,
  }),
  comboInCombo: (outer: string, inner: string): Localized => ({
    es: `«${inner}» iría dentro de «${outer}», y un combo no puede ir dentro de otro.`,
    en: `“${inner}” would be inside “${outer}”, and a combo cannot go inside another.`,
  }),
  repeatedPart: (name: string, part: string): Localized => ({
    es: `«${name}» lleva «${part}» dos veces. Ponlo una vez, con toda su cantidad.`,
    en: `“${name}” holds “${part}” twice. List it once, with its whole quantity.`,
  }),
  archivedPart: (name: string, part: string): Localized => ({
    es: `«${name}» lleva «${part}», que está archivado. Restáuralo o quítalo del combo.`,
    en: `“${name}” holds “${part}”, which is archived. Restore it, or take it out of the combo.`,
  }),
  archivingPart: (name: string, combos: string[]): Localized => ({
    es: `«${name}» va dentro de ${quoted(combos).es}. Para archivarlo, confirma que sus combos salen de la tienda.`,
    en: `“${name}” is inside ${quoted(combos).en}. To archive it, confirm that its combos leave the store.`,
  }),
  tierTooEarly: (name: string, from: Quantity, above: Quantity): Localized => ({
    es: `«${name}»: cada precio por mayor empieza en una cantidad mayor que la anterior. Cambia ${showQuantity(from)} por más de ${showQuantity(above)}.`,
    en: `“${name}”: each wholesale price starts at a larger quantity than the last. Change ${showQuantity(from)} to more than ${showQuantity(above)}.`,
  }),
  tierRises: (name: string, { from, price }: Tier, above: number): Localized => ({
    es: `«${name}»: el precio por mayor baja con la cantidad. Desde ${showQuantity(from)} dice ${toDecimal(price)}, y debe ser menor que ${toDecimal(above)}, sin llegar a 0.`,
    en: `“${name}”: a wholesale price falls with the quantity. From ${showQuantity(from)} it is ${toDecimal(price)}, and must be below ${toDecimal(above)}, but above 0.`,
  }),
  maxUnderStep: (name: string, step: Quantity, unit: Unit): Localized => ({
    es: `El máximo por pedido de «${name}» debe ser ${showQuantity(step, unit)} o más.`,
    en: `The maximum per order of “${name}” must be ${showQuantity(step, unit)} or more.`,
  }),
  partOverMax: (name: string, part: string, max: Quantity, unit: Unit): Localized => ({
    es: `Nadie podría pedir «${name}»: lleva más «${part}» que su máximo por pedido, ${showQuantity(max, unit)}.`,
    en: `Nobody could order “${name}”: it holds more “${part}” than its maximum per order, ${showQuantity(max, unit)}.`,
  }),
  optionsWithoutFamily: (name: string): Localized => ({
    es: `«${name}» tiene opciones, pero le falta su familia.`,
    en: `“${name}” has options, but no family.`,
  }),
  repeatedOption: (name: string, option: string): Localized => ({
    es: `«${name}» tiene la opción «${option}» dos veces.`,
    en: `“${name}” has the option “${option}” twice.`,
  }),
  sameOptions: (name: string, other: string): Localized => ({
    es: `«${name}» tiene las mismas opciones que «${other}», de su familia.`,
    en: `“${name}” has the same options as “${other}”, of its family.`,
  }),
};
