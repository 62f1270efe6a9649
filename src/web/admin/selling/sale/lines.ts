import type { ChatCandidate, ChatReading, SaleProduct } from "#contract/admin/selling.ts";
import { fitsUnit, fromThousandths, readDecimal, toThousandths } from "#domain/catalog/quantity.ts";
import { MAX_QUANTITY } from "#domain/store/limits.ts";
import type { Item, Line, Sale } from "./sale.ts";

/** Every change to a sale's lines. Quantities here are decimals, as the API has them. */

/** Null unless the product can be sold in that quantity. */
export function quantityOf({ quantity, product }: Pick<Line, "quantity" | "product">): number | null {
  const read = readDecimal(quantity);
  const fits = read > 0 && read <= MAX_QUANTITY && fitsUnit(toThousandths(read), product.unit ?? "each");
  return fits ? read : null;
}

export function sumOf(line: Line, more: number): number {
  return fromThousandths(toThousandths(readDecimal(line.quantity) || 0) + toThousandths(more));
}

export function lineOf({ lines }: Sale, productId: number | undefined): Line | undefined {
  return lines.find(({ product }) => product.id === productId);
}

export function withLine(sale: Sale, productId: number, change: (line: Line) => Line | null): Sale {
  return {
    ...sale,
    lines: sale.lines.flatMap((line) => (line.product.id === productId ? (change(line) ?? []) : line)),
  };
}

function addTo(
  sale: Sale,
  product: SaleProduct,
  quantity: number,
  change: (line: Line) => Partial<Line>,
): Sale {
  const blank: Line = { product, quantity: "", price: {}, items: [], isByHand: false };
  const lines = lineOf(sale, product.id) ? sale.lines : [...sale.lines, blank];
  return withLine({ ...sale, lines, lastId: product.id }, product.id, (line) => ({
    ...line,
    ...change(line),
    product,
    quantity: String(sumOf(line, quantity)),
  }));
}

export function addQuantity(sale: Sale, product: SaleProduct, quantity: number): Sale {
  return addTo(sale, product, quantity, () => ({ isByHand: true }));
}

/** A tap or a scan: one more, or the question of its weight. */
export function addOne(sale: Sale, product: SaleProduct): Sale {
  return product.unit ? { ...sale, toWeigh: [...sale.toWeigh, product] } : addQuantity(sale, product, 1);
}

/** Whoever sets a quantity has checked it. */
export function setQuantity(sale: Sale, productId: number, quantity: string): Sale {
  return withLine(sale, productId, (line) => ({
    ...line,
    quantity,
    items: line.items.map((item) => ({
      ...item,
      doubts: item.doubts.filter((doubt) => doubt !== "quantity"),
    })),
  }));
}

/** Takes the item out of the open ones, or takes back what it put on a line. */
export function withoutItem(sale: Sale, key: string): Sale {
  const lines = sale.lines.flatMap((line) => {
    const item = line.items.find((each) => each.key === key);
    if (!item) return line;
    const items = line.items.filter((each) => each !== item);
    const left = sumOf(line, -item.quantity);
    if (items.length === 0 && (!line.isByHand || left <= 0)) return [];
    return { ...line, items, quantity: left > 0 ? String(left) : line.quantity };
  });
  return { ...sale, lines, open: sale.open.filter((item) => item.key !== key) };
}

function placeItem(sale: Sale, item: Item, { product, quantity, doubts }: ChatCandidate): Sale {
  return addTo(withoutItem(sale, item.key), product, quantity, ({ items }) => ({
    items: [...items, { ...item, quantity, doubts }],
  }));
}

/** Staff have said which product an item is. For one that the reader did not propose, the quantity is a guess. */
export function chooseFor(sale: Sale, item: Item, product: SaleProduct): Sale {
  if (item.scans) {
    const scanned = { ...product, barcode: item.written };
    const count = sale.open.find(({ key }) => key === item.key)?.scans ?? 0;
    return Array.from({ length: count }).reduce<Sale>(
      (each) => addOne(each, scanned),
      withoutItem(sale, item.key),
    );
  }
  const proposed = item.candidates.find((candidate) => candidate.product.id === product.id);
  const alike = item.candidates.find((candidate) => candidate.product.unit === product.unit);
  return placeItem(sale, item, {
    product,
    quantity: (proposed ?? alike)?.quantity ?? 1,
    doubts: proposed?.doubts.filter((doubt) => doubt !== "product") ?? ["quantity"],
  });
}

function withOpen(sale: Sale, item: Item): Sale {
  return { ...sale, open: [...sale.open.filter(({ key }) => key !== item.key), item] };
}

export function withUnknownCode(sale: Sale, code: string): Sale {
  const key = `code ${code}`;
  const scans = (sale.open.find((item) => item.key === key)?.scans ?? 0) + 1;
  const item = { key, written: code, query: "", is_asked: true, is_proposed: false, candidates: [], scans };
  return withOpen(sale, item);
}

function keyed(items: ChatReading["items"]): Item[] {
  const texts = items.map(({ written, is_asked, candidates }) =>
    JSON.stringify([written, is_asked, candidates[0]?.quantity]),
  );
  return items.map((item, at) => ({
    ...item,
    key: `${texts[at]} ${texts.slice(0, at).filter((text) => text === texts[at]).length}`,
  }));
}

/** Follows the message as it is edited. What staff did with an item stands for as long as the item does. */
export function withReading(sale: Sale, text: string, reading: Omit<ChatReading, "phones">): Sale {
  const items = keyed(reading.items);
  const keys = items.map(({ key }) => key);
  const kept = sale.read.keys.filter((key) => !keys.includes(key)).reduce(withoutItem, sale);
  const followed = items
    .filter(({ key }) => !sale.read.keys.includes(key))
    .reduce((each, item) => {
      const [first] = item.candidates;
      return item.is_proposed && first ? placeItem(each, item, first) : withOpen(each, item);
    }, kept);
  return { ...followed, read: { text, keys, leftOut: reading.left_out } };
}
