/** The words of a list that name no product, in lower case and without accents. */

/** `count` is a bare number, which may mean pieces or packs. */
export type Unit = "g" | "ml" | "piece" | "pack" | "count";

export interface Size {
  value: number;
  unit: Unit;
}

function table<Value>(rows: [words: string, value: Value][]): ReadonlyMap<string, Value> {
  return new Map(rows.flatMap(([words, value]) => words.split(" ").map((word) => [word, value] as const)));
}

const counting = (words: string): [string, number][] => words.split(",").map((word, at) => [word, at + 1]);

export const NUMBERS: ReadonlyMap<string, number> = table([
  ...counting("un una uno,dos,tres,cuatro,cinco,seis,siete,ocho,nueve,diez,once,doce,trece,catorce,quince"),
  ...counting(
    "one a an,two,three,four,five,six,seven,eight,nine,ten,eleven,twelve,thirteen,fourteen,fifteen",
  ),
  ["dieciseis sixteen", 16],
  ["dieciocho eighteen", 18],
  ["veinte twenty", 20],
  ["veinticuatro", 24],
  ["veinticinco", 25],
  ["treinta thirty", 30],
  ["cuarenta forty", 40],
  ["cincuenta fifty", 50],
  ["sesenta sixty", 60],
  ["cien", 100],
  ["media medio half ½", 0.5],
  ["cuarto cuartos quarter ¼", 0.25],
  ["¾", 0.75],
]);

const POUND = 453.6;
const CONTAINERS =
  "pomo pomito botella frasco pote paquete paquetico paq pqt pqte lata latica carton cartone file bolsa bolsita " +
  "jaba jabita tubo caja cajita saco sobre mazo mano racimo ristra bandeja " +
  "bottle jar pack packet package can tin bag tube box boxe sack bunch bunche tray";

const withPlurals = (words: string): string => words.replace(/\w+/g, "$& $&s");

export const UNITS: ReadonlyMap<string, Size> = table<Size>([
  [withPlurals("lb libra librita pound"), { value: POUND, unit: "g" }],
  [withPlurals("kg kilo kilogramo kilogram"), { value: 1000, unit: "g" }],
  [`g ${withPlurals("gr gramo gram")}`, { value: 1, unit: "g" }],
  [`oz ${withPlurals("onza ounce")}`, { value: POUND / 16, unit: "g" }],
  [`l ${withPlurals("lt litro liter litre")}`, { value: 1000, unit: "ml" }],
  [withPlurals("ml mililitro"), { value: 1, unit: "ml" }],
  ["galon galones gallon gallons", { value: 3785, unit: "ml" }],
  [withPlurals("docena dozen"), { value: 12, unit: "piece" }],
  ["par pares couple pair pairs", { value: 2, unit: "count" }],
  [
    `u unidad unidades ${withPlurals("ud pieza rollo cabeza mazorca unit piece roll head")}`,
    { value: 1, unit: "piece" },
  ],
  [withPlurals(CONTAINERS), { value: 1, unit: "pack" }],
]);

const set = (words: string): ReadonlySet<string> => new Set(words.split(" "));

export const SINGLES: ReadonlySet<string> = set(
  withPlurals("lata latica botella pomo pomito can tin bottle"),
);

export const LINKS: ReadonlySet<string> = set("de del of");

/** The number after one of these is part of the product's name. */
export const NUMBERED: ReadonlySet<string> = set("talla etapa numero no size stage number en in");

/** Greetings and ways of asking. They are passed over at either end of an item. */
export const COURTESIES: ReadonlySet<string> = set(
  "hola buenas buenos buen dia dias tardes noches gracias muchas mil saludos besos beso besitos abrazo chao " +
    "bendiciones mami mama mima mija mijo mijita mijito hija hijo tia tio abuela mi amor como estas estan " +
    "por favor porfa porfavor si puedes necesito necesitamos quiero queremos hace hacen falta faltan me nos " +
    "manda mandame mandanos compra comprame comprar trae traeme ponme agrega tambien ademas ah oye mira ok " +
    "lista esta esto aqui es lo que el la los las unos unas poco algo y e " +
    "hi hello hey good morning afternoon evening thanks thank you please pls mom i we need want send get buy " +
    "bring us also some the list and",
);

export const NEGATIONS: ReadonlySet<string> = set("no ni not don dont");
