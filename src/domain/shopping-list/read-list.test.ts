import fc from "fast-check";
import { expect, test } from "vitest";
import { packsFor } from "./packs.ts";
import { readList } from "./read-list.ts";

function summary(text: string): string {
  const { items } = readList(text, (query) => query === "sal y pimienta");
  return items
    .map(({ query, amount, isAsked }) => {
      if (!isAsked) return `(${query})`;
      const doubt = amount?.doubt || amount?.or ? "?" : "";
      return amount ? `${query}=${Number(amount.value.toFixed(1))}${amount.unit}${doubt}` : query;
    })
    .join("|");
}

test.each([
  ["2 lb de arroz, un pomo de aceite y 3 jabones", "arroz=907.2g|aceite=1pack|jabones=3count"],
  [
    "1. arroz\n2) aceite\n3- 2 jabones\n4.- sal\n5️⃣ café\n6.pan\n7 - miel",
    "arroz|aceite|jabones=2count|sal|café|pan|miel",
  ],
  ["10-12 huevos, 2-3 lb de arroz, dos o tres panes", "huevos=10count|arroz=907.2g|panes=2count"],
  ["arroz, 2 🧼 jabones", "arroz|jabones=2count"],
  ["Hola papá, 2 panes, papa", "panes=2count|papa"],
  ["1. arroz 2. aceite 3. sal", "arroz|aceite|sal"],
  ["- *arroz* x2\n• _aceite_ 2\n* 3x café; leche (4)", "arroz=2count|aceite=2count|café=3count|leche=4count"],
  ["🍚 arroz 🧼 2 jabones ✅\n2 🍋 limones", "arroz|jabones=2count|limones=2count"],
  ["1,5 kg de pollo,2 panes, 1.5L refresco", "pollo=1500g|panes=2count|refresco=1500ml"],
  ["libra y media de queso y media libra de jamón", "queso=680.4g|jamón=226.8g"],
  ["arroz 2 lb y medio cartón de huevos", "arroz=907.2g|huevos=0.5pack"],
  ["dos y media libras de papa, pollo 2 kilos y medio", "papa=1134g|pollo=2500g"],
  ["½ kg de café, 1 1/2 litros de leche, un cuarto de kilo de ajo", "café=500g|leche=1500ml|ajo=250g"],
  ["media docena de huevos, docena de panes, un par de piñas", "huevos=6piece|panes=12piece|piñas=2count"],
  ["un par de kilos de yuca y treinta y cinco huevos", "yuca=2000g|huevos=35count"],
  ["2 sal y pimienta y ajo y cebolla", "sal y pimienta=2count|ajo|cebolla"],
  ["Aseo:\narroz: 2 kg, aceite - 1 litro, frijoles, 2 lbs.", "arroz=2000g|aceite=1000ml|frijoles=907.2g"],
  ["2 lb. de arroz. Un tubo de pasta.", "arroz=907.2g|pasta=1pack"],
  ["Hola mija, buenos días! Mándame 2 latas de atún por favor. Un beso", "atún=2pack"],
  ["un poco de sal, bombillo 12 W, culeros talla 3, leche 2%", "sal|bombillo 12 W|culeros talla 3|leche 2%"],
  [
    "Hi, I need half a dozen eggs, two cans of tuna and a pound and a half of rice",
    "eggs=6piece|tuna=2pack|rice=680.4g",
  ],
])("%j", (text, expected) => {
  expect(summary(text)).toBe(expected);
});

test.each([
  "[25/12/26, 3:04\u202Fp.\u00A0m.] Mami: ",
  "[3:04 p. m., 25/12/2026] Tía Cuca 🌺: ",
  "[25/12 15:04] +53 5 1234567: ",
  "\u200E[12/25/26, 3:04:05 PM] Mom: ",
  "25/12/26, 15:04 - Pepe y Ana: ",
  "25/12/2026 3:04 p. m. - Mami: ",
  "15:04 ",
  "Mami: ",
])("the header %j is set aside", (header) => {
  expect(summary(`${header}2 panes\n${header}<Multimedia omitido>\nsal 3:05 p. m.`)).toBe("panes=2count|sal");
  expect(readList(`${header}2 panes`).leftOut).toHaveLength(1);
});

test.each([
  ["3 - pomos de aceite", "aceite=3pack"],
  ["10 - libras de arroz, 4- latas de atún", "arroz=4536g|atún=4pack"],
  ["5 - arroz\n2 - aceite\n4 - sal", "arroz=5count|aceite=2count|sal=4count"],
  ["2 - libras de queso\n3 - pomos de miel", "queso=907.2g|miel=3pack"],
  ["Comida:\n1- arroz\n2- sal\nAseo:\n1- jabón\n2- champú", "arroz|sal|jabón|champú"],
  ["1. arroz\n2. sal\n3. latas de atún", "arroz|sal|atún=1pack?"],
  ["1 arroz\n2 sal\n3 miel", "arroz|sal=1pack?|miel=1pack?"],
  ["1. sal\n2. ajo\n3. pan\n10 - miel", "sal|ajo|pan|miel=1pack?"],
  ["3. aceite", "aceite=1pack?"],
  ["3 - arroz 5 lb", "arroz=2268g?"],
  ["2 - 3 libras de arroz", "arroz=907.2g"],
])("the first number of %j is a place or an amount", (text, expected) => {
  expect(summary(text)).toBe(expected);
});

test.each([
  ["leche en polvo pa la niña", "leche en polvo"],
  ["frijoles negros si hay 5 lb", "frijoles negros=2268g"],
  ["2 paquetes de café del bueno, detergente el más barato", "café=2pack|detergente"],
  ["yogur para los 2 niños, comida para el perro", "yogur|comida para el perro"],
  [
    "arroz 10 lb a 250 la libra, café 450 cup, 2 aceite a 900, sal $1.50",
    "arroz=4536g|café|aceite=2count|sal",
  ],
  ["no te olvides del café, aceite 2 que se acabó", "café|aceite=2count"],
  ["2 bottles of oil if they have it, milk for grandma", "oil=2pack|milk"],
  ["cómo están por allá\nte quiero mucho\nya llegó la luz\nhow is everyone doing\nte verde", "te verde"],
  ["dice mami que compres arroz, culeros que ya no tiene", "arroz|culeros que ya no tiene"],
  ["500 pesos de queso, bastante arroz, latas de atún", "queso=1pack?|arroz=1pack?|atún=1pack?"],
  ["arroz y sal 2 kg de cada uno", "arroz=1pack?|sal=2000g"],
  ["aceite, si no hay, manteca", "aceite|manteca=1pack?"],
  ["aceite a las 3, pan para el 15, 2 sal antes de las 5 pm", "aceite|pan|sal=2count"],
  ["5 lb d arroz, hasta 5 libras de queso, vitamina d forte", "arroz=2268g|queso=2268g|vitamina d forte"],
  ["2 leche xq no queda, aceite porque ya tengo poco", "leche=2count|aceite"],
])("asides, prices and talk: %j", (text, expected) => {
  expect(summary(text)).toBe(expected);
});

test.each([
  ["10 libras de arroz, 5 de frijoles y media de sal", "arroz=4536g|frijoles=2268g|sal=226.8g"],
  ["2 cajas de malta y 2 de refresco", "malta=2pack|refresco=2pack"],
  ["1 kg de arroz\n2 de café", "arroz=1000g|café=2000g?"],
  ["arroz 10 lb, frijoles 5", "arroz=4536g|frijoles=5count?"],
  ["2 lb de arroz, 3 jabones, 2 de sal", "arroz=907.2g|jabones=3count|sal=2count"],
  ["2 pomos de aceite y de vinagre", "aceite=2pack|vinagre=2pack?"],
  ["2 jabones de baño y 2 de lavar", "jabones de baño=2count|jabones de lavar=2count"],
  ["5 jabones de baño 3 de lavar", "jabones de baño=5count|jabones de lavar=3count"],
  ["2 refrescos, uno de cola y otro de naranja", "(refrescos)|cola=1count|naranja=1count"],
  ["jamón 1 lb y queso igual", "jamón=453.6g|queso=453.6g?"],
  ["10 lb de arroz y 5 frijoles", "arroz=4536g|frijoles=5count?"],
  ["Arroz:\n5 lb", "Arroz=2268g"],
  ["2 aceite\nsal\nquita el aceite", "aceite=2count?|sal|(aceite)"],
  ["3 cafe no mejor dos", "cafe=2count?"],
  ["10 lb de frijoles: 5 negros y 5 colorados", "frijoles=4536g?|negros=5count?|colorados=5count?"],
  ["3 cafe, no mejor 2", "cafe=2count?"],
  ["3 cafe no, 2\nsal", "cafe=2count?|sal"],
  ["pollo\nmejor picadillo", "pollo=1pack?|picadillo=1pack?"],
  ["arroz\n5 lb\ncafé\n2 paquetes", "arroz=2268g|café=2pack"],
  ["2 lb\nqueso", "queso=907.2g"],
  ["arroz\n5 lb\nsal", "arroz=1pack?|sal=1pack?"],
  ["2 aceite\n5 litros", "aceite=2count?"],
  ["2 aceite 5 libras de arroz 1 cafe", "aceite=2count|arroz=2268g|cafe=1count"],
  ["arroz 5 lb frijoles 2 lb aceite 3", "arroz=2268g|frijoles=907.2g|aceite=3count?"],
  ["arroz sal café", "arroz|sal|café"],
  ["2 cartones de 30 huevos", "huevos=2pack"],
])("an item is read with its neighbours: %j", (text, expected) => {
  expect(summary(text)).toBe(expected);
});

test.each([
  ["No me mandes:\narroz\nsal\n\ncafé", "(arroz)|(sal)|café"],
  ["No hace falta\n\narroz\n\nsal\n\nMándame\n\ncafé", "(arroz)|(sal)|café"],
  ["Ya tengo arroz y frijoles. Café", "(arroz)|(frijoles)|Café"],
  ["ya tengo arroz, sal y miel, mándame café", "(arroz)|(sal)|(miel)|café"],
  ["2 panes, arroz, sal y miel no me mandes", "panes=2count|(arroz)|(sal)|(miel)"],
  ["pan, arroz no, café", "pan|(arroz)|café"],
  ["I already have rice and beans", "(rice)|(beans)"],
  ["gracias por el aceite y el café", "(aceite)|(café)"],
  ["gracias por todo, 2 aceite y café", "aceite=2count|café"],
  ["el aceite que mandaste estaba bueno\nel pan no hay quien lo coma", "(pan no hay quien lo coma)"],
  ["tengo sal y miel pero necesito café\nbesos Dulce", "(sal)|(miel)|café"],
  ["Buenos días, María\nHola, Arroz", "Arroz"],
  ["~2 aceite~ 1 cafe", "cafe=1count"],
  [
    "Hola mi vida\nHola María\nMima te manda besos\nse fue el agua y la luz\nAudio omitido\n2 te",
    "te=2count",
  ],
  ["Aseo\njabón\nViandas\nyuca", "jabón|yuca"],
  ["arroz\nviandas\ncafé", "arroz|(viandas)|café"],
  ["sal\nCalle 23 #456 entre Sol y Aguacate, Playa\nLa Habana\n2 panes", "sal|panes=2count"],
])("only what is asked for is an order: %j", (text, expected) => {
  expect(summary(text)).toBe(expected);
});

test.each([
  [
    "no tengo arroz\nya no queda azúcar\nno hay café en la casa\nestoy sin aceite",
    "arroz|azúcar|café|aceite",
  ],
  ["no rice left\nI have no sugar\nwe're out of milk", "rice|sugar|milk"],
  ["no tengo nada en la casa, ni arroz ni aceite ni café", "arroz|aceite|café"],
  ["no me queda jabón, manda 3\nno tengo aceite, mándame 2", "jabón=3count|aceite=2count"],
  ["no dejes de mandar leche en polvo\npor qué no me mandas 2 aceites", "leche en polvo|aceites=2count"],
  ["que no falte el café\nme quedé sin arroz\nya tengo poco té", "café|arroz|té"],
  ["solo me falta el aceite\ntengo ganas de comer jamón", "aceite|jamón"],
  ["en vez de pollo manda picadillo\nsal en lugar de miel", "(pollo)|picadillo|sal|(miel)"],
  ["2 arroz\ncambia el arroz por espaguetis", "arroz=2count?|(arroz)|espaguetis"],
  ["ya tengo arroz, no tengo café", "(arroz)|café"],
  ["ya tengo arroz, 2 aceites y 1 café", "(arroz)|aceites=2count|café=1count"],
  ["gracias por el dinero mija, arroz, aceite y café", "arroz|aceite|café"],
  [
    "hola hijo gracias por la recarga 2 paquetes de pollo 1 aceite y jabon cuidate",
    "pollo=2pack|aceite=1count|jabon",
  ],
  ["si no es mucho pedir 2 paquetes de café, 2 aceites si no es molestia", "café=2pack|aceites=2count"],
  ["2 café del que me gustó, pollo del que mandaste la otra vez", "café=2count|pollo"],
  ["yogur para el niño que está enfermo", "yogur"],
])("a roundabout wish is an order: %j", (text, expected) => {
  expect(summary(text)).toBe(expected);
});

test.each([
  "Hi honey!\nThanks, honey\nHi sugar\nhola mi bombón\nlove you honey",
  "cómo están los niños?\nSaludos a los niños\nSaludos a María\ncuando puedas me llamas",
  "el café no, que está caro",
  "no hay agua\nno tengo tiempo\nno hay pollo en la bodega\nno tengo ganas de comer pollo",
  "ya tengo 2 aceites, 3 jabones\ngracias por mandarme 2 aceites\ngracias por el paquete, el arroz y el café",
  "no me mandes arroz ni café",
])("nothing is ordered by %j", (text) => {
  expect(readList(text).items.filter(({ isAsked }) => isAsked)).toEqual([]);
});

test.each([
  ["Pollo\n2 paquetes de muslos\n1 pechuga", true],
  ["Carne\n2 lb de picadillo\n1 pierna de cerdo", true],
  ["Jabón\n2 de baño\n3 de lavar", true],
  ["carne\npollo\npicadillo\narroz", false],
  ["tomate\n2 puré de tomate", false],
])("the first line of %j may be a heading: %s", (text, isHeading) => {
  expect(readList(text).items[0]?.amount?.doubt).toBe(isHeading ? "heading" : undefined);
});

test("no word of a list is lost", () => {
  const parts =
    "arroz|jabón|sal|pimienta|y|and|de|media|un|par|lb|x|2|1,5|½|1.|3)|hola|Mami:|[25/12, 3:04 p. m.]|15:04|<nota>|,|;|.|-|*|~|no|mejor|calle|🍚|1️⃣|\n";
  const part = fc.oneof(
    { arbitrary: fc.constantFrom(...parts.split("|")), weight: 6 },
    fc.string({ unit: "grapheme" }),
  );
  const anyList = fc.array(fc.tuple(part, fc.constantFrom(" ", " ", "")), { size: "medium" });
  // By letter, since a separator may fall inside a run of them.
  const letters = (text: string): string[] =>
    (text.match(/[\p{L}\p{N}]/gu) ?? []).filter((letter) => !/[yeand]/i.test(letter)).sort();
  const words = (text: string): string[] =>
    (text.match(/\p{L}+/gu) ?? []).filter((word) => !/^(y|e|and)$/i.test(word));
  const check = (pairs: string[][]): void => {
    const text = pairs
      .flat()
      .join("")
      .replace(/[\u200B-\u200F\u202A-\u202E\u2066-\u2069\uFEFF]/g, "");
    const { items, leftOut } = readList(text);
    const shown = [...items.map(({ written }) => written), ...leftOut].join(" ");
    expect(letters(shown)).toEqual(letters(text));
    expect(words(shown).sort()).toEqual(words(text).sort());
    for (const { amount } of items) expect(packsFor(amount, "Arroz 1 kg").quantity).toBeGreaterThanOrEqual(1);
  };
  fc.assert(fc.property(anyList, check), { seed: 7, numRuns: 300 });
});

test("a line of nothing but amounts is not joined into one item", () => {
  expect(readList(`arroz ${"1, ".repeat(1500)}`).items[0]?.written.length).toBeLessThan(200);
});

test("an item written as an emoji is shown as left out", () => {
  expect(readList("arroz, 🥚, 🍗\n🧼").leftOut).toEqual(["🥚", "🍗", "🧼"]);
});
