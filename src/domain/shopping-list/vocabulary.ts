/** The words of a list that name no product, in lower case and without accents. */

/** `count` is a bare number, which may mean pieces or packs. No name says how many of a `portion` a pack holds. */
export type Unit = "g" | "ml" | "piece" | "pack" | "count" | "portion";

/** What goods come in. The words for one kind are in `CONTAINERS`. */
export type Container = keyof typeof CONTAINERS;

export interface Size {
  value: number;
  unit: Unit;
  /** Of a pack, when a word names it. */
  container?: Container;
}

function table<Value>(rows: [words: string, value: Value][]): ReadonlyMap<string, Value> {
  return new Map(rows.flatMap(([words, value]) => words.split(" ").map((word) => [word, value] as const)));
}

const counting = (words: string, from = 1, step = 1): [string, number][] =>
  words.split(",").map((word, at) => [word, from + at * step]);

export const NUMBERS: ReadonlyMap<string, number> = table([
  ...counting("un una uno,dos,tres,cuatro,cinco,seis,siete,ocho,nueve,diez,once,doce,trece,catorce,quince"),
  ...counting(
    "one a an,two,three,four,five,six,seven,eight,nine,ten,eleven,twelve,thirteen,fourteen,fifteen",
  ),
  ...counting(
    "dieciseis sixteen,diecisiete seventeen,dieciocho eighteen,diecinueve nineteen,veinte twenty,veintiuno veintiun veintiuna," +
      "veintidos,veintitres,veinticuatro,veinticinco,veintiseis,veintisiete,veintiocho,veintinueve",
    16,
  ),
  ...counting(
    "treinta thirty,cuarenta forty,cincuenta fifty,sesenta sixty,setenta seventy,ochenta eighty,noventa ninety,cien",
    30,
    10,
  ),
  ["doscientos doscientas", 200],
  ["quinientos quinientas", 500],
  ["media medio half ½", 0.5],
  ["cuarto cuartos quarter ¼", 0.25],
  ["¾", 0.75],
]);

export const POUND = 453.6;
export const GRAMS_IN: Record<"lb" | "kg", number> = { lb: POUND, kg: 1000 };

/** A word's plural is made with an s, so "cartone" stands for "cartones". */
const CONTAINERS = {
  bottle: "pomo pomito botella botellita botellin botelline frasco spray bottle",
  jar: "pote potecito envase bote tarro tarrito tarrina tina vasito jar tub",
  can: "lata latica latita can tin",
  carton: "carton cartone brick brik tetrapak cajita",
  flat: "file",
  packet: "paquete paquetico paquetito paq pq pqt pqte blister pack packet package",
  bag: "bolsa jaba jabita nailon nylon malla bag",
  sachet: "sobre sobrecito bolsita sachet",
  tray: "bandeja tray",
  tube: "tubo tubito tube",
  bar: "barra tableta pastilla bar",
  box: "caja estuche box boxe case",
  sack: "saco saquito sack",
  bale: "paca bulto fardo",
  drum: "garrafa garrafon garrafone bidon bidone tanqueta cubeta",
  bunch: "mazo macito manojo bunch bunche",
  hand: "mano",
  stalk: "racimo",
  braid: "ristra",
};

const withPlurals = (words: string): string => words.replace(/\w+/g, "$& $&s");

export const UNITS: ReadonlyMap<string, Size> = table<Size>([
  [withPlurals("lb lbr libra librita pound"), { value: POUND, unit: "g" }],
  [withPlurals("arroba"), { value: 25 * POUND, unit: "g" }],
  ["quintal quintales", { value: 100 * POUND, unit: "g" }],
  [withPlurals("k kg kilo kilogramo kilogram"), { value: 1000, unit: "g" }],
  [`g ${withPlurals("gr gramo gram")}`, { value: 1, unit: "g" }],
  [`oz ${withPlurals("onza ounce")}`, { value: POUND / 16, unit: "g" }],
  [`l ${withPlurals("lt ltr litro liter litre")}`, { value: 1000, unit: "ml" }],
  [withPlurals("ml cc mililitro"), { value: 1, unit: "ml" }],
  ["cl", { value: 10, unit: "ml" }],
  ["galon galones gallon gallons", { value: 3785, unit: "ml" }],
  [withPlurals("docena dozen"), { value: 12, unit: "piece" }],
  [withPlurals("decena"), { value: 10, unit: "piece" }],
  ["par pares couple pair pairs", { value: 2, unit: "count" }],
  [
    `u unidad unidades ${withPlurals("ud und unid pz pza pc pieza rollo cabeza mazorca unit piece roll head")}`,
    { value: 1, unit: "piece" },
  ],
  ...Object.entries(CONTAINERS).map(([container, words]): [string, Size] => [
    withPlurals(words),
    { value: 1, unit: "pack", container: container as Container },
  ]),
]);

export const isMeasure = ({ unit }: Size): boolean => unit === "g" || unit === "ml";

export const set = (words: string): ReadonlySet<string> => new Set(words.split(/\s+/));

/** Parts of a pack. They are units only after a number: "pasta de dientes" has none. */
export const PORTION_UNITS: ReadonlySet<string> = set(
  `porciones raciones ${withPlurals(`lasca lasquita loncha lonja rebanada rodaja rueda tajada pedazo pedacito trozo
  trocito porcion racion posta diente cucharada cucharadita taza tacita punado slice portion serving clove cup`)}`,
);

export const LINKS: ReadonlySet<string> = set("de del of");

/** The number after one of these is part of the product's name. */
export const NUMBERED: ReadonlySet<string> = set("talla etapa numero no size stage number en in");

/** So is the number before one of these. */
export const RATINGS: ReadonlySet<string> = set(
  "w watt watts v volt mah cm mm m metros pulgadas inch inches capas hojas meses anos months years grados up",
);

/** Words for more than one, without saying how many. */
export const VAGUE: ReadonlySet<string> = set(
  "bastante bastantes mucho mucha muchos varios varias cuantos cuantas monton doble several lots plenty few",
);

/** Greetings and ways of asking. They are passed over at either end of an item. */
export const COURTESIES: ReadonlySet<string> = set(
  "hola buenas buenos buen dia dias tardes noches gracias muchas mil saludos besos beso besitos abrazo chao " +
    "bendiciones cuidate cuidense bye mami mama mima mija mijo mijita mijito hija hijo tia tio abuela mi amor como estas estan " +
    "por favor porfa porfavor si puedes necesito necesitamos quiero queremos hace hacen falta faltan me nos " +
    "manda mandame mandanos compra comprame comprar trae traeme ponme agrega tambien ademas ah oye mira ok " +
    "lista esta esto aqui es lo que el la los las unos unas poco algo y e " +
    "hi hello hey good morning afternoon evening thanks thank you please pls mom i we need want send get buy " +
    "bring us also some the list and " +
    "mandes mandar mandas compres compras consigue consigueme busca buscame echa echame pon pide pideme quisiera " +
    "aparta apartame apartanos guardame guardanos reservame separame dame vendeme anotame apuntame despachame " +
    "enviame envianos traenos apartas apartar apartarme guardas guardarme podrias " +
    "querida querido hermana hermano prima primo papi pipo bueno otro otra otros otras mas mejor pero asi but add grab order",
);

/** Words for a whole aisle, which people write over its goods. */
export const AISLES: ReadonlySet<string> =
  set(`aseo higiene limpieza viandas bebidas liquidos carnes carnicos frutas
  vegetales verduras hortalizas lacteos granos despensa comida comidas alimentos viveres mandados dulces confituras
  chucherias embutidos enlatados conservas congelados condimentos especias medicinas medicamentos farmacia hogar casa
  cocina bano agro bodega desayuno merienda meriendas miscelaneas ferreteria panaderia carniceria proteinas
  toiletries cleaning drinks beverages meats produce fruits vegetables veggies dairy pantry food groceries snacks
  household frozen`);

export const NEGATIONS: ReadonlySet<string> = set("no ni not don dont");
