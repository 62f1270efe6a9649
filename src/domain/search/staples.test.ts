import { expect, test } from "vitest";
import { MAX_SYNONYM_LENGTH, MAX_SYNONYMS_IN_GROUP } from "../store/settings-limits.ts";
import { BUILT_IN_SYNONYMS } from "../synonyms/built-in.ts";
import { salesLevelsOf } from "./sales.ts";
import { bestMatches, buildSearchIndex } from "./search.ts";

/** The real matches, best first. A product is "name" or "name / category", and `orders` go by its place. */
function found(query: string, products: string[], orders: [number, number][] = []) {
  const documents = products.map((product, id) => {
    const [name = "", category = ""] = product.split(" / ");
    return { id, names: [name], category, description: "" };
  });
  const index = buildSearchIndex(documents, Object.values(BUILT_IN_SYNONYMS));
  return bestMatches(index, query, 20, salesLevelsOf(orders)).flatMap(({ id, isReal }) =>
    isReal ? products[id] : [],
  );
}

// Equals keep the catalogue's order, so the wrong one is filed first, and its name is no longer.
test.each([
  ["arroz", "Arroz con leche", "Arroz Doña Lola extra 1 kg"],
  ["azucar", "Azúcar vainillado", "Azúcar Doña Lola extra"],
  ["cafe", "Café en cápsulas", "Café Doña Lola extra"],
  ["cafe", "Café descafeinado", "Café Doña Lola extra"],
  ["leche", "Leche sin lactosa", "Leche Doña Lola extra"],
  ["leche", "Leche corporal", "Leche condensada Doña Lola"],
  ["pollo", "Pollo teriyaki", "Cuartos traseros de pollo"],
  ["papas", "Papas fritas", "Patatas Doña Lola malla 3 kg"],
  ["salchichas", "Salchicha Tobi / Mascotas", "Salchichas Doña Lola extra / Embutidos"],
  ["tomate", "Tomate Lola / Conservas", "Tomate de rama / Verduras"],
  ["pescado", "Croquetas de pescado", "Filete de merluza"],
  ["frijoles", "Judía verde", "Judía pinta Doña Lola"],
  ["cloro", "Cloro para piscina", "Lejía Doña Lola"],
  ["culeros", "Pañal adulto", "Pañales bebé Doña Lola"],
  ["pañales talla 4", "Pañales talla 2 de 4-8 kg", "Pañales talla 4 de 9-15 kg"],
  ["arroz", "Lola Rice Pudding", "Lola Long Grain Rice"],
  ["espaguetis", "Spaghetti sin gluten", "Spaghetti Lola extra"],
  ["compota", "Tetina silicona papillas", "Papilla de frutas / Alimentación infantil"],
  ["colcha de trapear", "Colcha de cama", "Frazada de piso Doña Lola"],
  ["generador", "Planta ornamental", "Planta eléctrica Doña Lola"],
  ["freezer", "Nevera portátil", "Congelador Doña Lola 7 pies"],
  ["peter", "Barra de helado con chocolate", "Chocolate Doña Lola tableta"],
  ["perros", "Comida perro / Perro", "Salchichas Doña Lola"],
  ["agua con gas", "Agua sin gas", "Agua Doña Lola con gas"],
  ["agua sin gas", "Agua mineral con gas", "Agua mineral Doña Lola"],
  ["agua", "Agua con gas", "Agua Doña Lola sin gas"],
  ["cafe descafeinado", "Café descafeinado en cápsulas", "Café descafeinado Doña Lola extra"],
  ["arroz con leche", "Bebida de arroz sin leche", "Arroz con leche / Postres"],
])("for %j, %j comes after %j, even if it alone sells", (query, second, first) => {
  expect(found(query, [second, first], [[0, 500]])[0]).toBe(first);
});

test("a good's usual category tells the plain one, where no word does", () => {
  const products = ["Mango Lola / Ferretería", "Mango Pepe / Del patio", "Mango Tato / Del patio"];
  expect(found("mango", products).at(-1)).toBe(products[0]);
  const named = ["Harina Lola / Varios", "Harina Pepe / Harinas"];
  expect(found("harina", named)[0]).toBe(named[1]);
});

test("the words that were typed come before a synonym of them", () => {
  expect(found("vino blanco", ["Vino seco Lola", "Vino blanco Lola"])[0]).toBe("Vino blanco Lola");
});

test("among equals, what is in more orders comes first", () => {
  const products = ["Atún Lola", "Atún Pepe", "Atún Tato"];
  const orders: [number, number][] = [
    [1, 2],
    [2, 30],
  ];
  expect(found("atun", products, orders)).toEqual([...products].reverse());
});

test.each([
  ["frijoles colorados", "Alubia roja", "Alubia blanca"],
  ["frijoles colorados", "Lola Red Kidney Beans", "Lola Green Beans"],
  ["bistec de res", "Filetes de vacuno", "Filetes de hígado de cerdo"],
  ["frazada de piso", "Bayeta grande", "Limpiador de pisos"],
  ["frazada de piso", "Jerga de algodón", "Frazada polar"],
  ["puré de tomate", "Tomate triturado", "Puré de patatas"],
  ["galletas de soda", "Lola Saltine Crackers", "Lola Baking Soda"],
  ["pasta de dientes", "Dentífrico menta", "Pasta estrellas"],
  ["jabon de baño", "Jabón de manos en pastilla", "Gel de baño"],
  ["habichuelas", "Ejotes", "Frijol bayo"],
  ["remolacha", "Betabel", "Rábano"],
  ["barra de guayaba", "Ate de guayaba", "Guayaba"],
  ["aceite de soya", "Aceite de soja", "Aceite de girasol"],
  ["merluza", "Merluza en rodajas", "Croquetas de pescado"],
  ["salchichas", "Perros de pollo", "Comida perro / Perro"],
  ["champiñones", "Hongos en lata", "Crema para hongos"],
  ["tabaco", "Tabacos Lola", "Salsa Tabasco"],
  ["refresco en polvo", "Refresco instantáneo", "Leche en polvo / Leche y bebidas"],
  ["ground beef", "Carne picada de vacuno", "Filetes de vacuno"],
  ["cooking oil", "Aceite de girasol", "Aceite corporal"],
  ["jamon", "Jamón cocido", "Muslos de pollo"],
])("%j finds %j and not %j", (query, right, wrong) => {
  expect(found(query, [wrong, right])).toEqual([right]);
});

test.each([
  ["D'Oleo", "D’Oleo", "D´Oleo", "DʼOleo", "D`Oleo", "DOleo"],
  ["Kellogg's", "Kellogg’s", "KELLOGG´S", "Kelloggs"],
  ["H&S", "H & S", "HS"],
  ["Lisa & Suave", "Lisa&Suave", "Lisa y Suave", "Lisa and Suave", "Lisa Suave"],
  ["M&M's", "M&M’s", "M&Ms", "MMs"],
])("%j is found however it and the query are marked", (...spellings) => {
  for (const written of spellings)
    for (const typed of spellings)
      expect(found(typed, ["Harina suave", `Crema ${written}`])[0], `${typed} for ${written}`).toBe(
        `Crema ${written}`,
      );
});

test("every built-in group of synonyms is one that an owner could save again", () => {
  for (const [key, phrases] of Object.entries(BUILT_IN_SYNONYMS)) {
    expect(new Set(phrases).size, key).toBe(phrases.length);
    expect(phrases.length, key).toBeGreaterThan(1);
    expect(phrases.length, key).toBeLessThanOrEqual(MAX_SYNONYMS_IN_GROUP);
    for (const phrase of phrases) expect(phrase.length, key).toBeLessThanOrEqual(MAX_SYNONYM_LENGTH);
  }
});
