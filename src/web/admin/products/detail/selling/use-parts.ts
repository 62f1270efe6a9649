import { useEffect, useEffectEvent, useRef, useState } from "react";
import type { AdminProductSummary } from "#contract/admin/products.ts";
import type { AdminPart } from "#contract/admin/sold-as.ts";
import { type Quantity, readDecimal, toThousandths } from "#domain/catalog/quantity.ts";
import { browserApi } from "#web/api/browser-client.ts";
import { ApiError, attempt } from "#web/api/client.ts";
import { FieldReader } from "../../../ui/field-reader.ts";
import { useFormEdits } from "../../../ui/form-edits.ts";
import { getProducts } from "../../api.ts";
import { PART } from "./values.ts";

export type PartProduct = Omit<AdminPart, "quantity">;

export interface PartRow {
  id: number;
  typed: string;
  /** Unknown while only a draft names it. */
  product: PartProduct | undefined;
}

export interface Parts {
  rows: PartRow[];
  /** The saved parts that have been taken out. */
  removed: number[];
  /** The rows, once each has its product and a quantity. */
  contents: { product: PartProduct; quantity: Quantity }[] | undefined;
  add(product: AdminProductSummary): void;
  remove(id: number): void;
  retype(id: number, typed: string): void;
}

export function asPart({ id, price, sale_price, is_on_sale, ...product }: AdminProductSummary): PartProduct {
  return { ...product, product_id: id, price: is_on_sale ? (sale_price ?? price) : price };
}

/** A combo's parts, as its form has them now. */
export function useParts(saved: AdminPart[] = []): Parts {
  const { start, original, noteEdit } = useFormEdits();
  const idsIn = (values: typeof start): number[] => new FieldReader(values).filledUnder(PART).map(Number);
  const [chosen, setChosen] = useState(() =>
    idsIn(start).map((id) => ({ id, typed: start[`${PART}.${id}`] ?? "" })),
  );
  const [met, setMet] = useState<PartProduct[]>([]);
  const rows = chosen.map((row) => ({
    ...row,
    product: [...saved, ...met].find(({ product_id }) => product_id === row.id),
  }));

  // A draft, or someone else's edit, brings only ids.
  const unknown = rows.flatMap(({ id, product }) => (product ? [] : id)).join();
  useEffect(() => {
    if (!unknown) return;
    void attempt(getProducts(browserApi, { ids: unknown, per_page: 100 })).then((reply) => {
      if (!(reply instanceof ApiError)) setMet((earlier) => [...earlier, ...reply.data.data.map(asPart)]);
    });
  }, [unknown]);

  // Adding or removing a row is no event of the form's.
  const ids = chosen.map(({ id }) => id);
  const note = useEffectEvent(noteEdit);
  const noted = useRef(String(ids));
  useEffect(() => {
    if (noted.current !== String(ids)) note();
    noted.current = String(ids);
  });

  const contents = rows.flatMap(({ product, typed }) => {
    const quantity = toThousandths(readDecimal(typed));
    return product && quantity > 0 ? { product, quantity } : [];
  });
  return {
    rows,
    removed: idsIn(original).filter((id) => !ids.includes(id)),
    contents: rows.length > 0 && contents.length === rows.length ? contents : undefined,
    add(product) {
      setMet([asPart(product), ...met]);
      setChosen([...chosen, { id: product.id, typed: "1" }]);
    },
    remove: (id) => setChosen(chosen.filter((row) => row.id !== id)),
    retype: (id, typed) => setChosen(chosen.map((row) => (row.id === id ? { id, typed } : row))),
  };
}
