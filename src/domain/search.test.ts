import { expect, test } from "vitest";
import { buildSearchIndex, search } from "./search.ts";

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
  expect(find("azúcar 1 kg")).toEqual({ exact: [], loose: ["Azúcar 10 kg"] });
});

test.each(["aroz", "arros", "arrzo", "arrroz"])("the slip %j is a loose match for rice", (query) => {
  expect(find(query)).toEqual({ exact: [], loose: ["Arroz blanco 1 kg"] });
});

test.each(["televisor", "%", ".*", "' or ''='", "constructor", "🍚"])("%j finds nothing", (query) => {
  expect(find(query)).toEqual({ exact: [], loose: [] });
});

test.each([
  ["puerco", ["Puerco asado", "Lomo de cerdo"]],
  ["lomo de puercos", ["Lomo de cerdo"]],
  ["fruta bomba", ["Papaya"]],
  ["fruta", []],
  ["repollo", []],
  ["marrano", ["Puerco asado"]],
])("with synonyms, %j really matches %j", (query, expected) => {
  const names = ["Lomo de cerdo", "Puerco asado", "Papaya", "Colcha"];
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
