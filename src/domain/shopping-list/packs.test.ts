import fc from "fast-check";
import { expect, test } from "vitest";
import { chooseByPack } from "./choose.ts";
import { type Packs, packsFor } from "./packs.ts";
import { readList } from "./read-list.ts";

const amountOf = (written: string) => readList(written).items[0]?.amount;
const packsOf = (written: string, name: string): Packs => packsFor(amountOf(written), name);

test.each([
  ["2 lb de arroz", "Arroz 1 kg", 1, "rounded"],
  ["5 lb de arroz", "Arroz 1 lb", 5, "converted"],
  ["5 lb de arroz", "Arroz 1kg", 2, "rounded"],
  ["10 - libras de arroz", "Arroz 1 kg", 5, "rounded"],
  ["1 kg de queso", "Queso 1 lb", 2, "rounded"],
  ["3 lb de malanga", "Malanga (libra)", 3, "converted"],
  ["3 litros de refresco", "Refresco 1,5 L", 2, "converted"],
  ["12 litros de leche", "Leche 6 briks x 1 L", 2, "converted"],
  ["1 kg de garbanzos", "Garbanzos, tarro 500 g (350 g escurrido)", 2, "converted"],
  ["café 4 de 250 g", "Café 250 g", 4, undefined],
  ["café de 250 g, 4 paquetes", "Café 250 g", 4, undefined],
  ["arroz 5 de 1 kg", "Arroz 1 kg", 5, undefined],
  ["arroz 1 kg x2", "Arroz 1 kg", 2, undefined],
  ["30 huevos", "Cartón de 30 huevos", 1, "converted"],
  ["huevos x60", "Huevos (30 u)", 2, "converted"],
  ["2 cartones de 30 huevos", "Cartón de 30 huevos", 2, undefined],
  ["2 files de huevos", "Cartón de 30 huevos", 2, undefined],
  ["3 jabones", "Jabón", 3, undefined],
  ["3 jabones", "Jabón de baño 3 × 125 g", 1, "converted"],
  ["2 paquetes de jabón", "Jabón de baño 3 × 125 g", 2, undefined],
  ["12 latas de malta", "Malta 6 × 355 ml", 2, "converted"],
  ["12-18 maltas", "Malta 6 × 355 ml", 2, "range"],
  ["12 maltas", "Malta 6 × 355 ml", 2, "converted"],
  ["48 cervezas", "Cerveza lata 355 ml x 24", 2, "converted"],
  ["2 cajas de cerveza", "Cerveza, caja de 24 latas", 2, undefined],
  ["120 culeros", "Culeros talla 3 de 6-10 kg, 2 paquetes x 30 ud.", 2, "converted"],
  ["12 papas", "Papa, pieza 200 g aprox.", 12, undefined],
  ["2 manos de plátano", "Plátano fruta, 1 mano", 2, undefined],
  ["3 frijoles", "Frijoles negros 2 lb", 3, undefined],
  ["2 panes", "Pan de molde 500 g", 2, undefined],
  ["2 cakes", "Cake, 12 raciones", 2, undefined],
  ["2 ventiladores", "Ventilador 12 pulgadas", 2, undefined],
  ["5 livras de arroz", "Arroz 1 lb", 5, "converted"],
  ["10# de arroz", "Arroz 1 kg", 5, "rounded"],
  ["arroz 1.500 g", "Arroz 500 g", 3, "converted"],
  ["six pack de malta", "Malta 6 × 355 ml", 1, undefined],
  ["2 cajas de cerveza de 355 ml", "Cerveza 24 × 355 ml", 2, undefined],
  ["2 puré de tomate", "Tomate triturado, bote 400 g", 2, undefined],
  ["2 pollos", "Pollo entero, bandeja 1,9 kg aprox.", 2, undefined],
  ["4 juguitos", "Jugo de piña 200 ml", 4, undefined],
  ["café", "Café 250 g", 1, "no_amount"],
])("%s, of %s, is %i", (written, name, quantity, note) => {
  const packs = packsOf(written, name);
  expect([packs.quantity, packs.note, packs.isDoubtful ?? false]).toEqual([quantity, note, false]);
});

test.each([
  ["8 muslos de pollo", "Muslos de pollo 10 lb", 1, "unknown_count"],
  ["muslos x4", "Muslos de pollo, bandeja 600 g", 1, "unknown_count"],
  ["12 papas", "Papas 5 lb", 1, "unknown_count"],
  ["10 plátanos", "Plátano fruta, 1 mano", 1, "unknown_count"],
  ["3 nísperos", "Níspero 2 lb", 1, "unknown_count"],
  ["30 huevos", "Huevos", 1, "unknown_count"],
  ["20 perritos", "Salchichas 2 paquetes x 200 g", 1, "unknown_count"],
  ["10 panes", "Pan de molde 500 g", 1, "unknown_count"],
  ["12 papas (5 lb)", "Papas 5 lb", 1, "unclear"],
  ["4 maltas", "Malta 6 × 355 ml", 1, "rounded"],
  ["una docena de huevos", "Cartón de 30 huevos", 1, "rounded"],
  ["5 lb de frijoles", "Frijoles 2 lb", 2, "rounded"],
  ["medio paquete de café", "Café 250 g", 1, "rounded"],
  ["3 lb de malanga", "Malanga", 1, "unknown_size"],
  ["2 lb de aceite", "Aceite 1 L", 1, "unknown_size"],
  ["un saco de arroz", "Arroz 1 kg", 1, "other_container"],
  ["2 cajas de cerveza", "Cerveza 355 ml", 2, "other_container"],
  ["6 cajas de malta", "Malta 6 × 355 ml", 6, "other_container"],
  ["6 latas de refresco", "Refresco 1.5 L", 1, "other_container"],
  ["un cartón de huevos", "Huevos, paquete 12 ud.", 1, "other_container"],
  ["2 pomos de aceite de 1 litro", "Aceite 500 ml", 4, "other_size"],
  ["2 cajas de cerveza de 355 ml", "Cerveza 355 ml", 2, "other_container"],
  ["6 cervezas", "Caja de cerveza 355 ml", 1, "unknown_count"],
  ["3 refrescos", "Refresco 355 ml (24)", 1, "unknown_count"],
  ["20 galletas", "Galletas, paquete 4 ud. (800 g)", 1, "unknown_count"],
  ["5 lascas de jamón", "Jamón en lonchas 200 g", 1, "unknown_count"],
  ["pan 4 rebanadas", "Pan de molde 500 g", 1, "unknown_count"],
  ["4 quesitos", "Queso gouda 1 lb", 1, "unknown_count"],
  ["10 sazones", "Sazonador, bote 45 g", 1, "unknown_count"],
  ["2 pollos", "Muslos de pollo 10 lb", 1, "unknown_count"],
  ["3 cafe, no mejor 2", "Café 250 g", 2, "corrected"],
  ["2 cafe, digo 5", "Café 250 g", 2, "corrected"],
  ["azúcar 600", "Azúcar 1 kg", 1, "unclear"],
  ["200 paquetes de café", "Café 250 g", 200, "large"],
])("%s, of %s, is %i and in doubt", (written, name, quantity, note) => {
  expect(packsOf(written, name)).toMatchObject({ quantity, note, isDoubtful: true });
});

test.each([
  ["2 cajas de cerveza", ["Cerveza lata 355 ml", "Cerveza caja 24 × 355 ml"], 1],
  ["3 cervezas", ["Cerveza caja 24 × 355 ml", "Cerveza lata 355 ml"], 1],
  ["cerveza", ["Cerveza 12 latas x 330 ml", "Cerveza lata 330 ml"], 1],
  ["10 limones", ["Limones, malla 1 kg", "Limón, pieza 150 g"], 1],
  ["2 pomos de aceite", ["Aceite, garrafa 5 L", "Aceite, botella 1 L"], 1],
  ["3 kg de arroz", ["Arroz blanco 2 lb", "Arroz integral 500 g"], 0],
  ["2 pollos", ["Muslos de pollo 10 lb", "Picadillo de pollo 400 g"], 0],
  ["18 huevos", ["Huevos 12 ud.", "Huevos de codorniz 18 ud."], 0],
  ["2 latas de leche", ["Leche entera 1 L", "Leche condensada 397 g"], 1],
  ["3 libras de arroz", ["Arroz redondo 1 kg", "Arroz largo 2 vasitos x 125 g"], 0],
  ["3 latas de atún", ["Atún, lata 900 g", "Atún claro 6 latas x 60 g", "Atún claro, lata 111 g"], 2],
  ["1 aceite", ["Aceite, garrafa 5 L", "Aceite, botella 1 L"], 1],
  ["un paquete de arroz", ["Arroz 5 kg", "Arroz 1 kg"], 1],
  ["1 limón", ["Limones, malla 1 kg", "Limón, pieza 150 g"], 1],
  ["aceite 900", ["Aceite, garrafa 5 L", "Aceite, botella 1 L"], 1],
  ["a dozen eggs", ["Huevos 24 ud.", "Huevos grandes L 12 ud."], 1],
  ["6 tomates", ["Tomates 2 lb", "Tomate rallado, pote 300 g"], 0],
])("%s, among %j, is the one at %i", (written, names, at) => {
  const offers = names.map((name) => ({ name, isNear: true }));
  expect(chooseByPack(amountOf(written), offers)?.name).toBe(names[at]);
});

test.each([
  ["10 libras de arroz y 3 de café", "Café 250 g", 3, true],
  ["2 kg de azúcar y 1 de café", "Café 250 g", 1, true],
  ["2 kg de azúcar y medio de café", "Café 250 g", 2, false],
  ["10 libras de arroz y 4 de frijoles", "Frijoles 2 lb", 2, false],
])("a carried weight stays within the number written: %s", (written, name, quantity, isFlagged) => {
  const packs = packsFor(readList(written).items[1]?.amount, name);
  expect([packs.quantity, packs.isDoubtful ?? false]).toEqual([quantity, isFlagged]);
});

test("however it is written and packed, an amount that is not flagged is the one asked for", () => {
  const count = fc.integer({ min: 1, max: 40 });
  // Each product with the pieces and the grams that it really holds, which its name may not tell.
  const product = fc
    .tuple(fc.integer({ min: 2, max: 30 }), fc.integer({ min: 4, max: 40 }))
    .chain(([n, tens]) => {
      const g = tens * 10;
      const pack = (name: string) => ({ name: `Manzanas ${name}`, pieces: n, grams: n * g });
      return fc.constantFrom(
        ...[`${n} × ${g} g`, `${n} ud. x ${g} g`, `${g} g x ${n}`, `caja de ${n}`, `${n} unidades`].map(pack),
        ...[`paquete ${n} ud. (${n * g} g)`, `${n * g} g`, `malla ${n * g} g aprox.`, "1 bolsa", "rojas"].map(
          pack,
        ),
        pack(`${n * g} g, ${n} unidades`),
        pack(`${g} g, ${n} unidades`),
        { name: `Manzana, pieza ${g} g aprox.`, pieces: 1, grams: g },
      );
    });
  const ofPieces = [
    "# manzanas",
    "manzanas #",
    "manzanas x#",
    "#x manzanas",
    "# - manzanas",
    "#. manzanas",
    "manzanas (#)",
  ];
  const ofPounds = [
    "# lb de manzanas",
    "manzanas: # libras",
    "# - libras de manzanas",
    "manzanas si hay #lb",
  ];
  const form = fc.constantFrom(...ofPieces, ...ofPounds);
  const aside = fc.constantFrom(
    "",
    " pa la niña",
    " si hay",
    " $3.50",
    " para los 2 niños",
    ", de las buenas",
  );
  const holds = fc.property(count, product, form, aside, (asked, { name, pieces, grams }, written, added) => {
    const { quantity, isDoubtful, note } = packsOf(written.replace("#", String(asked)) + added, name);
    const perPack = ofPieces.includes(written) ? pieces : grams / 453.6;
    // Flagged or not, it is never more than a pack over.
    expect((quantity - 1) * perPack).toBeLessThan(asked);
    // "1." is a place in a list, and leaves no amount.
    if (isDoubtful || note === "no_amount") return;
    expect(Math.abs((quantity * perPack) / asked - 1)).toBeLessThanOrEqual(note === "rounded" ? 0.15 : 0.005);
  });
  fc.assert(holds, { seed: 14, numRuns: 2000 });
});
