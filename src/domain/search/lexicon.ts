import { stemOf } from "./word-forms.ts";

const wordsOf = (list: string): Set<string> => new Set(list.split(/\s+/));
const stemsOf = (list: string): Set<string> => new Set(list.split(/\s+/).map(stemOf));

/** In a name, what follows one of these is what the thing has or is for. */
export const PREPOSITIONS: Set<string> = wordsOf("a al con de del en para sin sabor c p for in of with");

/** Never searched for, unless nothing else was typed. */
export const STOP_WORDS: Set<string> = wordsOf(
  "a al con de del e el en la las lo los o para por un una unas unos x y an and for in of or the with",
);

/** How people ask. A product that has one ranks higher, and one that lacks it still matches. */
export const ASKING_WORDS: Set<string> = wordsOf(`algo algun alguna barata baratas barato baratos buena buenas
  bueno buenos busca buscando buscar busco chico comprar cuanto cuesta dame favor fresca frescas fresco frescos
  gracias grande grandes hay hola marca me mi necesito pequena pequeno poco porfa precio que queria quiero quisiera
  sabor tiene tienen tienes tipo venden any buy cheap do have i looking need please some want you`);

/** What goods come in. */
export const PACKS: Set<string> = stemsOf(`bandeja barra blister bolsa bolsita bote botella cabeza caja cajita
  carton cubeta docena envase estuche file frasco galon jaba kilo kg lata latica lb libra litro mano mazo pack
  paca paquete paquetico pomito pomo pote pqte racimo ristra rollo saco sobre tubo unidad bag bottle box bunch can
  jar packet tray`);

/** A leg of pork is pork, as a stock cube of pork is not. */
export const CUTS: Set<string> =
  stemsOf(`ala bistec chuleta contramuslo costilla cuarto filete lomo masa muslo
  paleta pechuga pierna posta rueda breast chop fillet leg steak thigh wing`);

/** Goods that also name a whole aisle. */
export const KINDS: Set<string> = stemsOf("bebida carne dulce fruta vianda drink fruit meat");

/**
 * Everyday goods, stocked or not. They tell a name's noun from its brand, and they are taken as typed:
 * a store without jamón must not answer with jabón.
 */
export const SPANISH_GOODS: Set<string> =
  stemsOf(`aceite aceituna acelga acondicionador aderezo agua aguacate aji
  ajo alcohol algodon almendra almohada arena arroz atun avena azucar barniz bata bateria batido batidora bebida
  berenjena bicicleta bizcocho blusa bocadito bolso bomba bombillo bombon boniato bota brocha cable cacao cafe
  cafetera cake calabaza caldo cama camaron camisa candado canela caramelo cargador carne carro cartera cazuela
  cebolla celular cemento cepillo cerdo cereal cereza cerveza champu chicharo chicle chocolate chorizo cigarro
  cinta ciruela clavo cloro cocina coco col cola colcha colchon colonia comino compota conejo copa cortina crema
  croqueta cuaderno cubo cuchara cuchillo desodorante detergente dulce ensalada escoba espagueti espejo fideo flan
  flor fosforo fresa frijol fruta galleta garbanzo gas gasa gel gelatina goma gorra guayaba hamburguesa harina
  helado hielo higado hilo horno huevo jabon jamon jarabe jarra jugo juguete lampara langosta lapiz laurel lavadora
  leche lechuga lenteja levadura libreta libro licor lija lima limon linterna llave maiz malanga maleta malta mamey
  mango manguera mani manta manteca mantel mantequilla manzana margarina martillo masa mayonesa media melon menta
  mermelada mesa miel mochila mora mostaza moto naranja nata natilla nectar nuez olla oregano pala pan panal
  panetela pantalon papa papaya papel pasa pasta pastel pastilla pata pato pavo pechuga peine pepino pera perfume
  perrito pescado picadillo pila pimienta pimiento pina pintura pinza pizza plancha platano plato pollo polvo pudin
  pulpa pure queso radio refresco reloj res ron ropa sabana sal salchicha salmon salsa sardina sarten sazon
  servilleta sidra silla sirope soda sofa soga sopa soya suavizante tabaco talco tanque taza te tela telefono
  televisor tinte toalla tomate tomillo tornillo torta tortilla tostada trigo turron uva vaso vela ventilador vianda
  vinagre vino vitamina yogur yogurt yuca zanahoria zapato zumo`);

export const ENGLISH_GOODS: Set<string> =
  stemsOf(`apple bean beef beer bread butter cake candle candy cereal cheese
  chicken chocolate coffee cola cookie corn cracker cream drink egg fish flour fruit ham honey jam juice lemon mango
  meat milk oil onion orange pasta peach pear pepper pizza pork potato radio rice rum salmon salt sauce sausage
  shampoo soap soda soup sugar tea tomato tuna turkey vinegar water wine yogurt`);

export function isEverydayGood(stem: string): boolean {
  return SPANISH_GOODS.has(stem) || ENGLISH_GOODS.has(stem);
}
