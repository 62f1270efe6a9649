import fc from "fast-check";
import { expect, test } from "vitest";
import { bestMatches, buildSearchIndex, search } from "./search.ts";

const NAMES = [
  "Hígado de res",
  "Dulce de leche",
  "Leche en polvo 1 kg",
  "Flan",
  "Frijoles negros",
  "Arroz blanco 1 kg",
  "Piña en almíbar",
  "Nuez moscada",
  "Azúcar 10 kg",
];
const index = buildSearchIndex(
  NAMES.map((name, id) => ({
    id,
    names: [name],
    category: id === 0 ? "Carnes" : "Despensa",
    description: name === "Flan" ? "Hecho con leche." : "",
  })),
);

/** Best first, parted as the shop parts them. */
function find(query: string) {
  const ranked = [...search(index, query)].sort((a, b) => b[1] - a[1]);
  return {
    exact: ranked.filter(([, rank]) => rank > 0.001).map(([id]) => NAMES[id]),
    loose: ranked.filter(([, rank]) => rank <= 0.001).map(([id]) => NAMES[id]),
  };
}

test.each([
  ["higado", "Hígado de res"],
  ["HÍGADO", "Hígado de res"],
  ["hi\u0301gado", "Hígado de res"],
  ["res, hígado!", "Hígado de res"],
  ["carne", "Hígado de res"],
  ["pina", "Piña en almíbar"],
  ["la piña con almíbar", "Piña en almíbar"],
  ["frijol negro", "Frijoles negros"],
  ["frij", "Frijoles negros"],
  ["nueces", "Nuez moscada"],
  ["arroz 1kg", "Arroz blanco 1 kg"],
])("%j finds %s and nothing else", (query, name) => {
  expect(find(query)).toEqual({ exact: [name], loose: [] });
});

test("what a thing is ranks above what it is made of, and a name above a description", () => {
  expect(find("leche")).toEqual({ exact: ["Leche en polvo 1 kg", "Dulce de leche"], loose: ["Flan"] });
  expect(find("hecho").exact).toEqual(["Flan"]);
});

test("a product with only some of the words is a loose match", () => {
  expect(find("leche en polvo")).toEqual({
    exact: ["Leche en polvo 1 kg"],
    loose: ["Dulce de leche", "Flan"],
  });
});

test.each(["aroz", "arros", "arrzo", "arrroz"])("the typo %j is a real match for rice", (query) => {
  expect(find(query)).toEqual({ exact: ["Arroz blanco 1 kg"], loose: [] });
});

/** The real matches among these products, best first. A bar parts a Spanish name from an English one. */
function realAmong(names: string[], query: string) {
  const documents = names.map((name, id) => ({ id, names: name.split("|"), category: "", description: "" }));
  return bestMatches(buildSearchIndex(documents), query, 10).flatMap(({ id, isReal }) =>
    isReal ? names[id] : [],
  );
}

test.each([
  ["pollo", "Polvo"],
  ["sal", "Col"],
  ["sal", "Salchichas"],
  ["ron", "Pan"],
  ["papa", "Papaya"],
  ["pan", "Pañales"],
  ["pan", "Sartén|Frying pan"],
  ["limonada", "Limones"],
  ["pata", "Pasta"],
  ["jamón", "Jabón"],
  ["pimienta", "Pimiento"],
  ["cerveza", "Cereza"],
])("%j is never taken for %s, in stock or not", (query, other) => {
  expect(realAmong([other, query], query)).toEqual([query]);
  expect(realAmong([other], query)).toEqual([]);
});

test.each([
  ["leche", "Nestlé dulce de leche", "Nestlé leche condensada azucarada"],
  ["leche", "Café con leche", "Paquete de 6 leches enteras"],
  ["pollo", "Caldo de pollo", "Caja de muslos de pollo"],
  ["alicate", "Funda para alicate", "Truper alicate de corte"],
  ["milk", "Tableta|Milk chocolate", "Entera|Whole fresh milk"],
  ["milk", "Milk chocolate", "Whole fresh milk"],
  ["azúcar 1 kg", "Azúcar 10 kg", "Azúcar blanca 1000g"],
  ["aceite ½ litro", "Aceite 1 L", "Aceite de soya 500 ml"],
  ["refresco 1½ l", "Refresco 1 L", "Refresco de cola 1,5L"],
  ["libra y media de queso", "Queso 1 lb", "Queso blanco 1.5 lb"],
  ["un pomo de aceite", "Aceite", "Aceite en pomo"],
])("for %j, %j ranks below %j", (query, second, first) => {
  expect(realAmong([second, first], query)).toEqual([first, second]);
});

test("what is in stock comes first, but never a loose match before a real one", () => {
  const documents = ["Leche entera", "Dulce de leche entera", "Leche en polvo"].map((name, id) => ({
    id,
    names: [name],
    category: "",
    description: "",
    isSoldOut: id === 0,
  }));
  expect(bestMatches(buildSearchIndex(documents), "leche entera", 3).map(({ id }) => id)).toEqual([1, 0, 2]);
});

test("any text gets ranks above 0 and up to 1", () => {
  const piece = fc.oneof(
    fc.string({ unit: "grapheme" }),
    fc.constantFrom("leche", "de", "1/0", "½", "kg", "aros"),
  );
  fc.assert(
    fc.property(fc.array(piece), (pieces) =>
      [...search(index, pieces.join(" ")).values()].every((rank) => rank > 0 && rank <= 1),
    ),
    { seed: 7 },
  );
});

test.each(["televisor", "%", ".*", "' or ''='", "constructor", "🍚"])("%j finds nothing", (query) => {
  expect(find(query)).toEqual({ exact: [], loose: [] });
});

test.each([
  ["puerco", ["Puerco entero", "Lomo de cerdo"]],
  ["lomo de puercos", ["Lomo de cerdo"]],
  ["fruta bomba", ["Papaya"]],
  ["fruta", []],
  ["repollo", []],
  ["marrano", ["Puerco entero"]],
])("with synonyms, %j really matches %j", (query, expected) => {
  const names = ["Lomo de cerdo", "Puerco entero", "Papaya", "Colcha"];
  const groups = [
    ["marrano", "puerco"],
    ["puerco", "cerdo"],
    ["fruta bomba", "papaya"],
    ["col", "repollo"],
  ];
  const documents = names.map((name, id) => ({ id, names: [name], category: "", description: "" }));
  const ranked = [...search(buildSearchIndex(documents, groups), query)].sort((a, b) => b[1] - a[1]);
  expect(ranked.filter(([, rank]) => rank > 0.001).map(([id]) => names[id])).toEqual(expected);
});
