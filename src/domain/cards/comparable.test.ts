import { expect, test } from "vitest";
import { toThousandths, type Unit } from "../catalog/quantity.ts";
import { nameWithOptions } from "../catalog/variant-names.ts";
import { comparablePrice, type Sized } from "./comparable.ts";

const product = (es: string, unit: Unit = "each"): Sized => ({
  id: 1,
  name: { es },
  unit,
  contents: [],
});
const pack = (...parts: [Sized, number][]): Sized => ({
  ...product("Aceite 500 ml"),
  contents: parts.map(([part, quantity]) => ({ product: part, quantity: toThousandths(quantity) })),
});

test.each([
  ["Espaguetis 500 g", 1200, "kg"],
  ["Frijoles negros 2 lb", 300, "lb"],
  ["Queso 1/2 libra", 1200, "lb"],
  ["Malta 6 x 330 ml", 303, "l"],
  ["Refresco de cola 1,5 L", 400, "l"],
  ["Muslos de pollo 10 lb", 60, "lb"],
  ["NESTLÉ LECHE CONDENSADA 397G", 1511, "kg"],
  ["Pan de molde, 16 rebanadas (750 g)", 800, "kg"],
  ["Saco de arroz 25 kg", 24, "kg"],
  ["Garbanzos, tarro 570 g (400 g escurrido)", 1053, "kg"],
  ["Yogur 0% 4 ud. x 125 g", 1200, "kg"],
])("%s at 6.00 is %i a %s", (name, price, per) => {
  expect(comparablePrice(product(name), 600)).toEqual({ price, per });
});

test("a capacity, a dose, a yield, an unsure size and a pack of just one have none", () => {
  const names = `Olla de 5 L; Bolsas de basura 30 L; Pañales 9-14 kg; Pañales hasta 12 kg; Paracetamol 500 mg; Paracetamol 1 g;
    Arroz 1 kg; Arroz 1000 g; Leche 1 L; Hígado 1 lb; Tanque de agua 200 L; Termo café 750 ml; Molde para flan 2 L; Molde flan 2 L;
    Lavadora 7 kg; Rice cooker 1.8 L; Papel A4 75 g; Refresco en polvo 2 L; Leche en polvo, rinde 8 L; Melón, unas 8 lb;
    Caja de cerveza 355 ml; Caja de atún 170 g; Jabón 125 g, 3 unidades; Refresco 6/355 ml; Queso 2 lb y media; Leche 12 oz;
    Champú 400 ml + acondicionador; Batido 330 ml 20 g proteína; Combo de pollo 10 lb; Azúcar 1.000 kg; Café 250 g 2x1; Arroz`;
  expect(names.split(/;\s+/).filter((name) => comparablePrice(product(name), 600))).toEqual([]);
});

test("a pack of one product is measured by its parts, and a mixed combo or a weighed product is not", () => {
  const [can, rice, pork] = [
    product("Cerveza, lata 355 ml"),
    product("Arroz 1 kg"),
    product("Cerdo 2 lb", "lb"),
  ];
  const packs = [pack([can, 24]), pack([rice, 10]), pack([pork, 2.5]), pack([rice, 2], [can, 2]), pork];
  expect(packs.map((each) => comparablePrice(each, 1200))).toEqual([
    { price: 141, per: "l" },
    { price: 120, per: "kg" },
    { price: 480, per: "lb" },
    undefined,
    undefined,
  ]);
});

test("a variant's size may be its option, which must not contradict its name", () => {
  const sized = (name: string) =>
    comparablePrice(product(nameWithOptions({ es: name }, [{ name: "Tamaño", value: "5 kg" }]).es), 1000)
      ?.price;
  expect(["Arroz", "Arroz 5 kg", "Arroz 2 kg"].map(sized)).toEqual([200, 200, undefined]);
});
