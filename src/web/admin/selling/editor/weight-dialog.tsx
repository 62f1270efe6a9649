import { type ReactNode, useState } from "react";
import type { SaleProduct } from "#contract/admin/selling.ts";
import { toThousandths } from "#domain/catalog/quantity.ts";
import { lineTotal } from "#domain/money/money.ts";
import { perUnit } from "#domain/money/shown-price.ts";
import button from "../../../ui/button.module.css";
import { Notice } from "../../../ui/notice.tsx";
import { inUnit, quantityProps } from "../../products/quantities.ts";
import { priceOf } from "../sale/figures.ts";
import { addQuantity, lineOf, quantityOf } from "../sale/lines.ts";
import { FigureField, SaleDialog } from "./sale-dialog.tsx";
import { useSelling } from "./selling.ts";
import { useSellingTexts } from "./texts.ts";

export function WeightDialog({ product }: { product: SaleProduct }): ReactNode {
  const o = useSellingTexts();
  const { sale, asked, update, show } = useSelling();
  const [typed, setTyped] = useState("");
  const [isRefused, setRefused] = useState(false);
  const { name, unit = "each" } = product;
  const weight = quantityOf({ product, quantity: typed });
  const price = priceOf(product, asked.currency, weight ?? 0);
  const held = lineOf(sale, product.id)?.quantity;

  function close(added?: number): void {
    update((each) => ({
      ...(added ? addQuantity(each, product, added) : each),
      toWeigh: each.toWeigh.slice(1),
    }));
    setTyped("");
    setRefused(false);
  }

  return (
    <SaleDialog title={name} onClose={() => close()}>
      <form
        className="stack"
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          if (weight) close(weight);
          else setRefused(true);
        }}
      >
        <FigureField
          name="weight"
          label={inUnit(o.weight.label, unit)}
          hint={[perUnit(show(price), unit), held && o.weight.held(`${held} ${unit}`)]
            .filter(Boolean)
            .join(". ")}
          {...quantityProps(unit)}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        {isRefused && !weight && <Notice tone="error">{o.faults.weight(name)}</Notice>}
        <button type="submit" className={button.primary}>
          {o.weight.add} {weight && `· ${show(lineTotal(price, toThousandths(weight)))}`}
        </button>
      </form>
    </SaleDialog>
  );
}
