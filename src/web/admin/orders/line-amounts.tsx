import type { ReactNode } from "react";
import type { AdminOrder } from "#contract/admin/orders.ts";
import { fromThousandths, showAmount, showLine, toThousandths } from "#domain/catalog/quantity.ts";
import { useOrderTexts } from "./texts.ts";

type Item = Pick<AdminOrder["products"][number], "name" | "quantity" | "unit">;

/** As `showLine`, with the quantity in bold. */
export function Amount({ item }: { item: Item }): ReactNode {
  return (
    <>
      <b>{showLine({ ...item, name: "" })}</b>
      {item.name}
    </>
  );
}

/** A part of a combo: how much to pick for all the line's combos, then how much goes in each. */
export function PartAmount({ part, combos }: { part: Item; combos: number }): ReactNode {
  const o = useOrderTexts().order;
  return (
    <>
      <Amount item={{ ...part, quantity: fromThousandths(toThousandths(part.quantity) * combos) }} />
      {combos > 1 && <small className="muted"> ({o.perCombo(showAmount(part.quantity, part.unit))})</small>}
    </>
  );
}
