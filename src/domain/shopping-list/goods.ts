import { isEverydayGood } from "../search/goods.ts";
import { isDiminutive, stemOf } from "../search/word-forms.ts";
import { type Size, set } from "./vocabulary.ts";
import { wordsOf } from "./words.ts";

/** What a bare number counts, by the noun of the product's name. Singular and plural differ on purpose. */

/** Nobody counts the grains or the slices: "3 frijoles" are three bags, and "2 melones" two of what is sold. */
export const COUNTED_AS_SOLD: ReadonlySet<string> = set(`arroz frijol frijoles alubia alubias judias garbanzo
  garbanzos lenteja lentejas chicharo chicharos guisantes espagueti espaguetis spaghetti coditos macarrones fideos
  tallarines pasta cereal cereales avena harina maicena azucar sal cafe cacao leche pure salsa mayonesa mermelada
  miel mantequilla margarina manteca atun aceitunas pasas mani especias picadillo detergente
  melon sandia pina calabaza frutabomba papaya coco col lechuga cake tarta combo`);

/** Sold by weight and asked for by the piece, so one pack holds an unknown number. So does any plural. */
export const LOOSE: ReadonlySet<string> =
  set(`papa patata boniato batata malanga yuca name platano platanito banana
  guineo tomate cebolla ajo aji pimiento pepino zanahoria remolacha berenjena calabacin chayote quimbombo maiz
  limon lima naranja mandarina toronja mango guayaba aguacate manzana pera mamey melocoton kiwi huevo
  pollo muslo contramuslo pechuga ala alita bistec filete chuleta costilla lomo pescado camaron langosta
  chorizo salchicha perrito hamburguesa croqueta`);

/** A few are packs, and many are rolls, cups or slices: "2 panes", "10 panes". */
export const EITHER: ReadonlySet<string> =
  set(`pan galleta galletas galleticas yogur yogurt helado queso jamon
  dulce flan sorbeto sorbetos caramelos papitas sardinas`);

/** A number before one of these tells how far the product goes, not how many things it holds. */
export const PORTIONS: ReadonlySet<string> = set(
  "racion raciones porciones rebanadas lonchas lascas lavados servicios dosis cuchillas sabores cereales quesos",
);

/** Bought in Cuba one sachet or cube at a time, and sold elsewhere by the jar or the box. */
const SMALL = set(
  "sazon sazones sazonadores cubitos calditos caldos tes chicles bombones fosforos aspirinas",
);

export function isGoods(word = ""): boolean {
  return (
    isEverydayGood(stemOf(word)) || COUNTED_AS_SOLD.has(word) || LOOSE.has(stemOf(word)) || SMALL.has(word)
  );
}

export const namesGoods = (text: string): boolean => wordsOf(text).some(isGoods);

/** Whether this names something smaller than the usual pack: "quesitos", but not "galleticas" or "perritos". */
export function isSmall(word: string): boolean {
  return SMALL.has(word) || (isDiminutive(stemOf(word)) && !isGoods(word) && !EITHER.has(word));
}

/** By the name and what it is asked for in. Milk that is weighed is powdered. */
const IMPLIED_FORMS: ReadonlyMap<string, string> = new Map([
  ["leche g", "leche en polvo"],
  ["leche can", "leche condensada"],
  ["pasta tube", "pasta de dientes"],
  ["guayaba bar", "barra de guayaba"],
]);

export function impliedForm(name: string, { container, unit }: Size): string | undefined {
  return IMPLIED_FORMS.get(`${name} ${container ?? unit}`);
}
