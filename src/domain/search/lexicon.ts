import { stemOf } from "./word-forms.ts";

export const wordsOf = (list: string): Set<string> => new Set(list.split(/\s+/));
export const stemsOf = (list: string): Set<string> => new Set(list.split(/\s+/).map(stemOf));

/** In a name, what follows one of these is what the thing has or is for. */
export const PREPOSITIONS: Set<string> = wordsOf("a al con de del en para sin sabor c p for in of with");

export const WITHOUT = "sin";

/** Never searched for, unless nothing else was typed. */
export const STOP_WORDS: Set<string> = wordsOf(
  "a al con de del e el en la las lo los o para por un una unas unos x y an and for in of or the with",
);

/** How people ask. Such a word ranks a product higher, but is not needed for a match. */
export const ASKING_WORDS: Set<string> = wordsOf(`algo algun alguna barata baratas barato baratos buena buenas
  bueno buenos busca buscando buscar busco chico comprar cuanto cuesta dame favor fresca frescas fresco frescos
  gracias grande grandes hay hola marca me mi necesito pequena pequeno poco porfa precio que queria quiero quisiera
  sabor tiene tienen tienes tipo venden any buy cheap do have i looking need please some want you`);

/** What goods come in. */
export const PACKS: Set<string> =
  stemsOf(`bandeja barra blister bolsa bolsita bote botella botellin brick brik cabeza
  caja cajita carton cubeta docena envase estuche file frasco galon garrafa jaba kilo kg lata latica lb libra litro
  malla mano manojo mazo pack paca paquete paquetico pieza pomito pomo pote pqte racimo ristra rollo saco sobre tarrina
  tarro tubo unidad bag bottle box bunch can carton case count ct jar packet pk tray`);

/** Words that tell of the size, as a number does. */
export const SIZE_WORDS: Set<string> = stemsOf(`aprox escurrido familiar fl granel grande maxi media mediana
  mediano medio mini pequena pequeno large medium small`);

/** A leg of pork is pork and oat flakes are oats, as a stock cube of pork is not. */
export const CUTS: Set<string> =
  stemsOf(`aguja ala alita aroma bistec breast carne chop chuleta contramuslo copo costilla cuarto diente drumstick
  entrecot escalope esencia extracto filete fillet hoja jamoncito leg loin lomo masa medallon muslo paleta
  pechuga pernil pierna porcion posta preparado quarter rodaja rueda semilla slice solomillo steak surtido
  thigh trozo wing`);

/** Goods that also name a whole aisle. */
export const KINDS: Set<string> = stemsOf(
  "bebida carne dulce fruta marisco pescado verdura vianda drink fruit meat",
);

/** Where a tomato is a tomato, and not a sauce. */
export const FRESH_AISLES: Set<string> = stemsOf(
  "agro fruta hortaliza vegetal verdura vianda fruit produce vegetable",
);

/** Each names two goods: a colcha mops the floor, or covers a bed. */
export const TWO_MEANINGS: Set<string> =
  stemsOf(`bateria chupon colcha creyon cuchilla empanada esmalte goma hongo
  modulo nevera perro planta rastrillo rosquilla`);
