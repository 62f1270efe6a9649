import { describe, expect, test } from "vitest";
import { signedIn } from "#server/testing/accounts.ts";
import { addCurrency, addProduct, checkOut, putInCart, stockOf } from "#server/testing/fixtures.ts";
import { startTestStore } from "#server/testing/test-store.ts";

const store = await startTestStore();
const owner = await signedIn(store, { role: "owner" });
const staff = await signedIn(store, { role: "staff" });

type Id = { id: number };
const PRODUCTS = "/api/admin/products";
const at = ({ id }: Id, rest = "") => `${PRODUCTS}/${id}${rest}`;
const read = async (product: Id, rest = "", who = owner) => (await who.get(at(product, rest))).body.data;
const create = (es: string, fields: object = {}, who = owner) =>
  who.post(PRODUCTS, { name: { es }, price: 500, ...fields });
const save = async (product: Id, fields: object, who = owner) =>
  who.send("PUT", at(product), { ...(await read(product, "", who)), ...fields });
const partsOf = (...parts: [Id, number][]) => ({
  parts: parts.map(([{ id }, quantity]) => ({ product_id: id, quantity })),
});
const move = (product: Id, fields: object, who = owner) =>
  who.post(at(product, "/stock-movements"), { reason: "received", ...fields });
const archive = (product: Id, fields: object = {}) =>
  staff.send("PUT", at(product, "/archived"), { is_archived: true, ...fields });
const lastLogged = async ({ id }: Id) =>
  (await owner.get(`/api/admin/log?area=products&record_id=${id}`)).body.data.data[0];

async function sell(product: Id, quantity: number): Promise<void> {
  const shopper = store.visitor();
  await putInCart(shopper, product, quantity);
  expect((await checkOut(shopper)).status).toBe(200);
}

describe("by weight", () => {
  test("every stock field takes a weight, and adds up exactly", async () => {
    const pork = (await create("Cerdo", { unit: "lb", stock: 86.5 })).body.data;
    expect(pork).toMatchObject({ unit: "lb", step: 0.5, stock: 86.5 });
    await staff.send("PATCH", at(pork), { stock: { seen: 86.5, value: "3,6" } });
    await staff.send("PUT", at(pork, "/stock"), { seen: 3.6, value: 0.1 });
    expect((await move(pork, { change: 0.2 })).body.data.stock).toBe(0.3);
    expect((await move(pork, { change: -0.05, reason: "loss" })).body.data.stock).toBe(0.25);
    const changes = (await read(pork, "/stock-movements")).data.map((row: { change: number }) => row.change);
    expect(changes).toEqual([-0.05, 0.2, -3.5, -82.9, 86.5]);
  });

  test("a fraction of what is sold by the unit is refused by name", async () => {
    const text = ["«Lata» se vende por unidades, y 1.5 no es un número entero."];
    for (const field of ["stock", "step", "max_per_order"])
      expect((await create("Lata", { [field]: 1.5 })).body.errors).toEqual({ [field]: text });
    const can = await addProduct(store, "Lata", { stock: 4 });
    const count = { seen: 4, value: 1.5 };
    expect((await staff.send("PATCH", at(can), { stock: count })).body.errors).toEqual({ stock: text });
    expect((await staff.send("PUT", at(can, "/stock"), count)).body.errors).toEqual({ value: text });
    expect((await move(can, { change: 1.5 })).body.errors).toEqual({ change: text });
    const loose = await addProduct(store, "Lata", { unit: "kg", stock: 1.5 });
    expect((await save(loose, { unit: "each", step: null })).body.errors).toEqual({ stock: text });
  });

  test("a new unit brings its step, but not while an order is open", async () => {
    const cheese = await addProduct(store, "Queso");
    expect((await save(cheese, { unit: "kg", step: undefined })).body.data.step).toBe(0.1);
    await sell(cheese, 0.3);
    expect((await save(cheese, { unit: "lb" })).body.errors.unit).toEqual([
      "«Queso» está en pedidos abiertos. Cambia su unidad cuando se entreguen o se cancelen.",
    ]);
  });
});

test("a save keeps what it leaves out, clears what it empties, and logs both", async () => {
  const beer = await addProduct(store, "Cerveza");
  const tiers = [
    { from: 10, price: 450 },
    { from: 24, price: 400 },
  ];
  const kept = { tiers, max_per_order: 30, family: "Cajas", options: [{ name: "Tamaño", value: "6" }] };
  const pack = (await create("Caja", { ...kept, ...partsOf([beer, 6]), tiers: tiers.toReversed() })).body
    .data;
  const bare = { name: pack.name, price: 600, version: pack.version };
  expect((await owner.send("PUT", at(pack), bare)).body.data).toMatchObject({
    ...kept,
    ...partsOf([beer, 6]),
  });

  const cleared = await save(pack, {
    parts: [],
    tiers: null,
    max_per_order: null,
    family: null,
    options: [],
  });
  expect(cleared.body.data).toMatchObject({ parts: [], tiers: [], max_per_order: null, family: null });
  expect((await lastLogged(pack)).fields).toEqual([
    { field: "Productos del combo", from: "6 × Cerveza", to: null },
    { field: "Precios por mayor", from: "10: 4.50 USD | 24: 4.00 USD", to: null },
    { field: "Máximo por pedido", from: "30", to: null },
    { field: "Familia", from: "Cajas", to: null },
    { field: "Opciones", from: "Tamaño: 6", to: null },
  ]);
});

describe("combos", () => {
  test("one tells how many its parts allow, and which limits it, and has no stock to change", async () => {
    const rice = await addProduct(store, "Arroz", { stock: 20 });
    const ham = await addProduct(store, "Jamón", { unit: "lb", stock: 7.4 });
    const combo = (await create("Combo escaso", partsOf([rice, 2], [ham, 3.5]))).body.data;
    expect(combo).toMatchObject({
      stock: 2,
      scarcest_part_id: ham.id,
      parts: [{ name: { es: "Arroz" } }, { quantity: 3.5, unit: "lb", stock: 7.4 }],
    });
    expect((await read(rice)).combos).toMatchObject([{ id: combo.id }]);
    const count = { seen: 2, value: 5 };
    for (const { status, body } of [
      await staff.send("PATCH", at(combo), { stock: count }),
      await staff.send("PUT", at(combo, "/stock"), { seen: null, value: 5 }),
      await move(combo, { change: 1 }),
    ])
      expect([status, body.message]).toEqual([422, expect.stringContaining("«Combo escaso» es un combo")]);

    const soldOut = async () =>
      (await staff.get(`${PRODUCTS}?show=sold_out&ids=${[rice.id, ham.id, combo.id]}`)).body.data.data;
    await sell(combo, 1);
    expect(await soldOut()).toEqual([]);
    await sell(combo, 1);
    expect(await soldOut()).toMatchObject([
      { id: combo.id, stock: 0 },
      { id: ham.id, stock: 0.4 },
    ]);
  });

  test("bad parts are refused by name, and nothing is saved", async () => {
    const [oil, salt] = [await addProduct(store, "Aceite"), await addProduct(store, "Sal")];
    const inner = await addProduct(store, "Básico", { parts: [[oil, 1]] });
    const refused = async (...parts: [Id, number][]) =>
      (await create("Malo", partsOf(...parts))).body.errors.parts[0];
    expect(await refused([inner, 1])).toBe(
      "«Básico» iría dentro de «Malo», y un combo no puede ir dentro de otro.",
    );
    expect(await refused([{ id: 999_999 }, 1])).toBe("«Malo» lleva el producto 999999, que no existe.");
    expect(await refused([oil, 1], [oil, 2])).toContain("lleva «Aceite» dos veces");
    expect(await refused([oil, 0.5])).toContain("«Aceite» se vende por unidades");
    expect((await save(oil, partsOf([salt, 1]))).body.message).toContain("«Aceite» iría dentro de «Básico»");
    expect((await save(salt, partsOf([salt, 1]))).body.message).toContain("«Sal» iría dentro de «Sal»");
    expect((await save(oil, { unit: "kg" })).body.message).toContain("«Aceite» va dentro de «Básico»");
    expect((await staff.get(`${PRODUCTS}?search=malo`)).body.data.total).toBe(0);
  });

  test("two people at once can neither nest combos nor publish one with an archived part", async () => {
    const [a, b, c] = [
      await addProduct(store, "A"),
      await addProduct(store, "B"),
      await addProduct(store, "C"),
    ];
    const nesting = await Promise.all([save(a, partsOf([b, 1])), save(b, partsOf([c, 1]), staff)]);
    expect(nesting.map(({ status }) => status).sort()).toEqual([200, 422]);
    const part = await addProduct(store, "D");
    const racing = await Promise.all([create("E", partsOf([part, 1])), archive(part)]);
    expect(racing.filter(({ status }) => status === 200)).toHaveLength(1);
  });

  test("editing a combo and its parts' family while they sell fails nobody", async () => {
    const variant = (name: string) => addProduct(store, name, { stock: 50, family: "Pastas" });
    const [first, last] = [await variant("Coditos"), await variant("Fideos")];
    const combo = await addProduct(store, "Sopa", {
      parts: [
        [last, 1],
        [first, 1],
      ],
    });
    for (const price of [1001, 1002, 1003]) {
      const variants = [last, first].map(({ id }) => ({ id, price: { seen: price - 1, value: price } }));
      const [saved, edited] = await Promise.all([
        save(combo, { price }),
        staff.send("PATCH", at(first, "/family"), { variants }),
        ...[combo, last, combo].map((product) => sell(product, 1)),
      ]);
      expect([saved.status, edited.status]).toEqual([200, 200]);
    }
    expect([await stockOf(store, first), await stockOf(store, last)]).toEqual([44, 41]);
  });

  test("a product becomes one only with no stock left", async () => {
    const can = await addProduct(store, "Refresco");
    const pack = await addProduct(store, "Paquete", { stock: 2 });
    expect((await save(pack, partsOf([can, 6]))).body.errors.stock[0]).toContain(
      "«Paquete» no puede ser un combo",
    );
    await move(pack, { change: -2, reason: "correction" });
    expect((await save(pack, partsOf([can, 6]))).status).toBe(200);
    expect(await stockOf(store, pack)).toBeNull();
    expect((await read(pack, "/stock-movements")).data[0]).toMatchObject({ change: 0, stock_after: null });
  });

  test("archiving a part needs a confirmation, which unpublishes its combos", async () => {
    const beans = await addProduct(store, "Frijoles");
    const combo = await addProduct(store, "Congrí", { parts: [[beans, 1]] });
    const { status, body } = await archive(beans);
    expect([status, body.combos]).toMatchObject([409, [{ id: combo.id }]]);
    expect(body.message).toContain("«Frijoles» va dentro de «Congrí»");
    expect((await read(beans)).is_archived).toBe(false);

    expect((await archive(beans, { unpublish_combos: true })).body.data.is_archived).toBe(true);
    expect(await read(combo)).toMatchObject({ is_published: false, stock: 0, scarcest_part_id: beans.id });
    expect((await lastLogged(combo)).fields).toEqual([{ field: "Publicado", from: "Sí", to: "No" }]);
    expect((await save(combo, { is_published: true })).body.message).toContain(
      "«Frijoles», que está archivado",
    );
  });
});

describe("tiers", () => {
  const tiers = (...pairs: number[][]) => ({ tiers: pairs.map(([from, price]) => ({ from, price })) });

  test("those that rise or repeat are refused by name", async () => {
    for (const bad of [tiers([10, 400], [24, 450]), tiers([10, 500]), tiers([10, 400], [10, 300])])
      expect((await create("Malta", bad)).body.errors.tiers[0]).toMatch(
        /^«Malta»: (el|cada) precio por mayor/,
      );
  });

  test("a change of many prices moves them, and rounding keeps them apart", async () => {
    const { data } = (await create("Gaseosa", { price: 65, ...tiers([10, 62], [24, 50]) })).body;
    const change = { search: "gaseosa", direction: "up", kind: "percent", value: "1000", step: "10" };
    const preview = await staff.get(`${PRODUCTS}/price-changes/preview?${new URLSearchParams(change)}`);
    await staff.post(`${PRODUCTS}/price-changes`, { ...change, version: preview.body.data.version });
    expect(await read(data)).toMatchObject({ price: 70, ...tiers([10, 68], [24, 60]) });
  });
});

describe("families", () => {
  const scent = (value: string) => [{ name: "Aroma", value }];
  const addVariant = (product: Id, fields: object) => staff.post(at(product, "/variants"), fields);
  const edit = (product: Id, body: object) => staff.send("PATCH", at(product, "/family"), body);

  async function family(name: string): Promise<[Id, Id]> {
    const first = await addProduct(store, name, { stock: 10, sku: name });
    const second = await addVariant(first, { own_options: scent("Rosa"), options: scent("Coco"), stock: 4 });
    return [first, second.body.data];
  }

  test("a variant copies its product, and no two have the same options", async () => {
    const [rose, coconut] = await family("Jabón");
    expect((await read(coconut, "/family")).variants).toMatchObject([
      { name: { es: "Jabón Rosa" }, family: "Jabón", options: scent("Rosa"), stock: 10 },
      { name: { es: "Jabón Coco" }, family: "Jabón", sku: null, price: 1000, stock: 4 },
    ]);
    expect((await addVariant(rose, { options: scent("coco") })).body.message).toContain("que «Jabón Coco»");
    expect((await create("Otro", { family: "JABON", options: scent("Miel") })).body.data.family).toBe(
      "Jabón",
    );

    await save(rose, { sale_price: 900, tiers: [{ from: 6, price: 800 }] });
    expect((await addVariant(rose, { options: scent("Lima") })).body.data).toMatchObject({
      sale_price: 900,
      stock: 0,
    });
    const dearer = await addVariant(rose, { options: scent("Oro"), price: 3000 });
    expect(dearer.body.data).toMatchObject({ price: 3000, sale_price: null, tiers: [] });
  });

  test("its table is saved all or nothing, and undoes neither a sale nor another's edit", async () => {
    const [rose, coconut] = await family("Champú");
    const price = { id: rose.id, price: { seen: 1000, value: 1200 } };
    const count = (seen: number, value: number) => ({ id: coconut.id, stock: { seen, value } });
    await sell(coconut, 1);
    const stale = await edit(rose, { variants: [price, count(4, 9)] });
    expect([stale.status, stale.body.current.variants]).toMatchObject([409, [{ price: 1000 }, { stock: 3 }]]);
    expect(stale.body.message).toContain("«Champú Coco»");
    const fraction = await edit(rose, { variants: [price, count(3, 1.5)] });
    expect(Object.keys(fraction.body.errors)).toEqual([`variants.${coconut.id}.stock`]);
    expect((await read(rose)).price).toBe(1000);

    const name = { seen: "Champú", value: "Champú Sol" };
    expect((await edit(rose, { name, variants: [price, count(3, 9)] })).body.data).toMatchObject({
      name: "Champú Sol",
      variants: [{ price: 1200, stock: 10 }, { stock: 9 }],
    });
    const stranger = await addProduct(store, "Ajeno", { family: "Talco" });
    for (const late of [
      { variants: [{ id: rose.id, price: { seen: 1000, value: 1100 } }] },
      { variants: [{ ...price, id: stranger.id }] },
      { name: { ...name, value: "Otro nombre" } },
    ])
      expect((await edit(rose, late)).status).toBe(409);
    expect((await edit(rose, { name: { seen: "Champú Sol", value: "talco" } })).body.errors.name).toEqual([
      "Ya hay otra familia que se llama «Talco».",
    ]);
  });
});

describe("cost", () => {
  test("10 at 1.00 and 30 at 1.40 cost 1.30, which a form opened before cannot undo", async () => {
    const opened = (await create("Azúcar", { stock: 10, cost: 100 })).body.data;
    const received = await move(opened, { change: 30, cost: 140, supplier: "Finca Luz" });
    expect(received.body.data).toMatchObject({ stock: 40, cost: 130 });
    expect((await read(opened, "/stock-movements")).data[0]).toMatchObject({
      cost: 140,
      supplier: "Finca Luz",
    });

    const clash = await owner.send("PUT", at(opened), { ...opened, cost: 110 });
    expect([clash.status, clash.body.current.cost]).toEqual([409, 130]);
    expect((await owner.send("PUT", at(opened), { ...opened, price: 600 })).body.data.cost).toBe(130);
    expect((await save(opened, { cost: 125 })).body.data.cost).toBe(125);

    const combo = (await create("Saco", partsOf([opened, 4]))).body.data;
    expect(combo.cost).toBe(500);
    expect((await save(combo, { price: 900 })).status).toBe(200);
    expect((await save(combo, { cost: 1 })).body.errors.cost[0]).toContain("«Saco» es un combo");
    expect((await move(opened, { change: -1, reason: "loss", cost: 5 })).status).toBe(422);
  });

  test("staff neither see nor set it, and still receive goods", async () => {
    const cost = 7_654_321;
    const coffee = (await create("Café", { stock: 0, family: "Cafés" })).body.data;
    await move(coffee, { change: 5, cost });
    const combo = (await create("Colada", partsOf([coffee, 1]))).body.data;
    const replies = [
      await staff.get(`${PRODUCTS}?ids=${coffee.id},${combo.id}`),
      await staff.get(at(combo)),
      await move(coffee, { change: 5, supplier: "Cafetal Sur" }, staff),
      await staff.get(at(coffee, "/stock-movements")),
      await staff.get(at(coffee, "/family")),
      await save(coffee, { price: 700 }, staff),
      await save(coffee, { version: "old" }, staff),
      await staff.send("PATCH", at(coffee), { price: { seen: 1, value: 2 } }),
      await staff.send("PUT", at(coffee, "/stock"), { seen: 1, value: 2 }),
      await staff.send("PATCH", at(coffee, "/family"), { name: { seen: "x", value: "y" } }),
      await staff.get("/api/admin/log"),
    ];
    expect(replies.map(({ status }) => status)).toEqual([
      200, 200, 200, 200, 200, 200, 409, 409, 409, 409, 403,
    ]);
    expect(JSON.stringify(replies.map(({ body }) => body))).not.toMatch(/"cost"|7654321|76543\.21/);
    expect((await staff.get("/api/admin/suppliers")).body.data[0]).toBe("Cafetal Sur");

    for (const { status } of [
      await create("Té", { cost: 1 }, staff),
      await save(coffee, { cost: null }, staff),
      await move(coffee, { change: 1, cost: 1 }, staff),
    ])
      expect(status).toBe(403);
    expect(await read(coffee)).toMatchObject({ cost, stock: 10 });
  });
});

test("a change of main currency converts tiers, costs and the movements' costs", async () => {
  const { data: flour } = (await create("Harina", { stock: 0, tiers: [{ from: 10, price: 455 }] })).body;
  await move(flour, { change: 2, cost: 301 });
  const euro = await addCurrency(store, "EUR", "0.9");
  const { version } = (await owner.get("/api/admin/currencies")).body.data.find(
    ({ id }: Id) => id === euro.id,
  );
  expect(
    (await owner.post(`/api/admin/currencies/${euro.id}/make-main`, { version, convert: true })).status,
  ).toBe(200);
  expect(await read(flour)).toMatchObject({ price: 450, tiers: [{ from: 10, price: 410 }], cost: 271 });
  expect((await read(flour, "/stock-movements")).data[0].cost).toBe(271);
  expect((await move(flour, { change: 1, cost: 301, currency: "USD" })).status).toBe(409);
});
