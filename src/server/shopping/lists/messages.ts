import type { PackNote, Packs } from "#domain/shopping-list/packs.ts";
import type { WeightNote } from "#domain/shopping-list/weights.ts";
import { MAX_LIST_ITEMS } from "#domain/store/limits.ts";
import type { Localized } from "#domain/text/language.ts";

function rounded({ quantity, share = 1, pieces }: Packs): Localized {
  const percent = Math.max(1, Math.round(Math.abs(share - 1) * 100));
  const [es, en] = pieces
    ? [
        `que ${quantity === 1 ? "trae" : "traen"} ${pieces}`,
        `which ${quantity === 1 ? "holds" : "hold"} ${pieces}`,
      ]
    : share > 2
      ? ["más del doble de lo que pides", "over twice what you asked for"]
      : [
          `un ${percent}\u00a0% ${share > 1 ? "más" : "menos"} de lo que pides`,
          `${percent}% ${share > 1 ? "more" : "less"} than you asked for`,
        ];
  return {
    es: `No se vende en esa cantidad exacta: redondeamos a ${quantity} de este tamaño, ${es}.`,
    en: `Not sold in that exact amount: we rounded to ${quantity} of this size, ${en}.`,
  };
}

/** For packs and weights alike. */
const NOTES = {
  no_amount: ({ quantity }) => ({
    es: `No vimos cuánto: pusimos ${quantity}.`,
    en: `We saw no amount: we put ${quantity}.`,
  }),
  range: () => ({
    es: "Escribiste dos cantidades y tomamos la menor.",
    en: "You wrote two amounts, and we took the lower.",
  }),
  numbering: ({ quantity }) => ({
    es: `El primer número puede ser la cantidad o solo el orden de la lista: pusimos ${quantity}.`,
    en: `The first number may be the amount or only its place in the list: we put ${quantity}.`,
  }),
  unclear: ({ quantity }) => ({
    es: `No nos quedó claro cuánto quieres: pusimos ${quantity}.`,
    en: `We aren't sure how much you want: we put ${quantity}.`,
  }),
  corrected: ({ quantity }) => ({
    es: `La lista se corrige aquí: pusimos ${quantity}.`,
    en: `The list corrects itself here: we put ${quantity}.`,
  }),
  heading: () => ({
    es: "Puede que sea solo el título de las líneas que siguen.",
    en: "It may be only a heading for the lines under it.",
  }),
} satisfies Record<string, (put: { quantity: number | string }) => Localized>;

export const PACK_NOTES: Record<PackNote, (packs: Packs) => Localized> = {
  ...NOTES,
  converted: ({ quantity }) => ({
    es: `Lo que pides equivale a ${quantity} de este tamaño.`,
    en: `What you asked for makes ${quantity} of this size.`,
  }),
  rounded,
  unknown_size: () => ({
    es: "No sabemos a cuánto equivale: pusimos 1.",
    en: "We can't tell how many that makes: we put 1.",
  }),
  unknown_count: () => ({
    es: "No se vende por unidades y no sabemos cuántas trae: pusimos 1.",
    en: "It isn't sold by the piece, and we can't tell how many it holds: we put 1.",
  }),
  other_container: ({ quantity }) => ({
    es: `Puede que no venga en el envase que pides: pusimos ${quantity} de este tamaño.`,
    en: `It may not come in the container you asked for: we put ${quantity} of this size.`,
  }),
  other_size: ({ quantity }) => ({
    es: `Puede que no sea el tamaño que pides: pusimos ${quantity} de este.`,
    en: `It may not be the size you asked for: we put ${quantity} of this one.`,
  }),
  large: ({ quantity }) => ({
    es: `Nos da ${quantity} de este tamaño, que es mucho.`,
    en: `That comes to ${quantity} of this size, which is a lot.`,
  }),
};

/** Each weight comes with its unit. */
export const WEIGHT_NOTES: Record<
  WeightNote,
  (weights: Record<"quantity" | "asked" | "step", string>) => Localized
> = {
  ...NOTES,
  rounded: ({ quantity, asked, step }) => ({
    es: `Pides ${asked} y se vende de ${step} en ${step}: pusimos ${quantity}.`,
    en: `You asked for ${asked}, and it is sold in steps of ${step}: we put ${quantity}.`,
  }),
  not_a_weight: ({ quantity }) => ({
    es: `Se vende al peso y no vimos cuánto debe pesar: pusimos ${quantity}.`,
    en: `It is sold by weight, and we saw no weight: we put ${quantity}.`,
  }),
  by_the_piece: ({ quantity }) => ({
    es: `Se vende al peso, no por piezas: a ojo, pusimos ${quantity}.`,
    en: `It is sold by weight, not by the piece: at a guess, we put ${quantity}.`,
  }),
  large: ({ quantity }) => ({
    es: `Nos da ${quantity}, que es mucho.`,
    en: `That comes to ${quantity}, which is a lot.`,
  }),
};

export const listMessages = {
  tooManyItems: (count: number): Localized => ({
    es: `La lista tiene ${count} productos y el máximo es ${MAX_LIST_ITEMS}. Divídela en partes.`,
    en: `The list has ${count} items and the limit is ${MAX_LIST_ITEMS}. Split it into parts.`,
  }),
  ignored: (words: string): Localized => ({
    es: `Lo buscamos sin «${words}».`,
    en: `We searched without “${words}”.`,
  }),
  weak: { es: "Puede que no sea el producto que pides.", en: "It may not be the product you asked for." },
  repeated: { es: "Ya está en otra línea de la lista.", en: "It is on another line of the list too." },
  soldOut: { es: "Se agotó.", en: "Sold out." },
  limited: (room: string, wanted: string): Localized => ({
    es: `${String(wanted) === "1" ? "Haría" : "Harían"} falta ${wanted}, pero solo podemos añadir ${room}.`,
    en: `That takes ${wanted}, but we can only add ${room}.`,
  }),
  shared: (name: string, stock: string): Localized => ({
    es: `Solo hay ${stock} de ${name}, contando lo que va en combos y cajas.`,
    en: `There is only ${stock} of ${name}, counting what is in combos and cases.`,
  }),
  inCart: (count: string): Localized => ({
    es: `Ya tienes ${count} en el carrito.`,
    en: `You already have ${count} in your cart.`,
  }),
  fellShort: (name: string, added: string, wanted: string): Localized => ({
    es: `${name}: solo pudimos añadir ${added} de ${wanted}.`,
    en: `${name}: we could only add ${added} of ${wanted}.`,
  }),
  kept: (name: string, count: string): Localized => ({
    es: `${name}: esta lista ya había añadido ${count}. Si te sobra, quítalo en el carrito.`,
    en: `${name}: this list had already added ${count}. If that is too many, change it in the cart.`,
  }),
  gone: {
    es: "Uno de los productos ya no está a la venta.",
    en: "One of the products is no longer on sale.",
  },
};
