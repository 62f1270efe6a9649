import type { ReactNode } from "react";
import button from "../../../ui/button.module.css";
import { Icon } from "../../../ui/icon.tsx";
import { QuantityInput } from "../../orders/packing/controls.tsx";
import { lineOf, quantityOf, setQuantity, sumOf, withLine } from "../sale/lines.ts";
import type { Line } from "../sale/sale.ts";
import styles from "./editor.module.css";
import { useSelling } from "./selling.ts";
import { useSellingTexts } from "./texts.ts";

export function Stepper({ line }: { line: Line }): ReactNode {
  const o = useSellingTexts().line;
  const { update } = useSelling();
  const { id, name, unit } = line.product;
  const step = unit ? line.product.step : 1;
  const isLast = sumOf(line, -step) <= 0;

  function move(by: number): void {
    update((sale) => {
      const sum = sumOf(lineOf(sale, id) ?? line, by);
      return sum > 0 ? setQuantity(sale, id, String(sum)) : withLine(sale, id, () => null);
    });
  }

  return (
    <div className={styles.stepper}>
      <button
        type="button"
        className={button.round}
        aria-label={isLast ? o.remove(name) : o.less(name)}
        // Once the line is gone, a second tap would reach the next one.
        data-repeats={!isLast || undefined}
        onClick={() => move(-step)}
      >
        <Icon name={isLast ? "trash" : "minus"} size={18} />
      </button>
      <QuantityInput
        unit={unit}
        className={styles.quantity}
        aria-label={o.quantity(name, unit)}
        aria-invalid={quantityOf(line) === null}
        value={line.quantity}
        onChange={(typed) => update((sale) => setQuantity(sale, id, typed))}
      />
      <button
        type="button"
        className={button.round}
        aria-label={o.more(name)}
        data-repeats
        onClick={() => move(step)}
      >
        <Icon name="plus" size={18} />
      </button>
    </div>
  );
}
