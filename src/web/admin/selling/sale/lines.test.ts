import { expect, test } from "vitest";
import type { ChatItem, SaleProduct } from "#contract/admin/selling.ts";
import { addOne, chooseFor, setQuantity, withoutItem, withReading } from "./lines.ts";
import { blankSale, type Item, type Sale } from "./sale.ts";

const [rice, oil, soy] = ["Arroz", "Aceite", "Soya"].map(
  (name, id): SaleProduct => ({ id, name, step: 1, stock: null, barcode: null, prices: {} }),
) as [SaleProduct, SaleProduct, SaleProduct];

function item(quantity: number, ...products: SaleProduct[]): ChatItem {
  const candidates = products.map((product) => ({ product, quantity, doubts: [] }));
  const written = `${quantity} ${products[0]?.name ?? "otra cosa"}`;
  return { written, query: "", is_asked: true, is_proposed: products.length > 0, candidates };
}

const read = (sale: Sale, ...items: ChatItem[]): Sale => withReading(sale, "", { items, left_out: [] });
const shown = ({ lines, open }: Sale): string[] => [
  ...lines.map(({ quantity, product }) => `${quantity} ${product.name}`),
  ...open.map(({ written }) => `? ${written}`),
];
const blank = blankSale("key", "USD");

test("a message that grows adds only its new items, and keeps what staff did with the others", () => {
  const first = read(blank, item(2, rice), item(1, oil), item(1));
  expect(shown(first)).toEqual(["2 Arroz", "1 Aceite", "? 1 otra cosa"]);
  const edited = withoutItem(setQuantity(first, rice.id, "5"), first.open[0]?.key ?? "");
  expect(shown(read(edited, item(2, rice), item(1, oil), item(1), item(3, soy)))).toEqual([
    "5 Arroz",
    "1 Aceite",
    "3 Soya",
  ]);
});

test("an item that leaves the message takes back only what it put on a line", () => {
  const sale = addOne(read(blank, item(2, rice), item(2, rice), item(1, oil)), oil);
  expect(shown(sale)).toEqual(["4 Arroz", "2 Aceite"]);
  expect(shown(read(sale, item(2, rice)))).toEqual(["2 Arroz", "1 Aceite"]);
  expect(shown(read(sale))).toEqual(["1 Aceite"]);
});

test("another product takes an item's place, once however often it is chosen", () => {
  const sale = read(blank, item(3, oil, soy));
  const placed = sale.lines[0]?.items[0] as Item;
  expect(shown(chooseFor(chooseFor(sale, placed, soy), placed, soy))).toEqual(["3 Soya"]);
  expect(chooseFor(sale, placed, rice).lines).toMatchObject([
    { quantity: "3", items: [{ doubts: ["quantity"] }] },
  ]);
});
