import { type ReactNode, useId, useState } from "react";
import type { AdminOrder } from "#contract/admin/orders.ts";
import type { Substitute } from "#contract/admin/packing.ts";
import { showAmount, subtractDecimals, toThousandths } from "#domain/catalog/quantity.ts";
import { unitsRefunded } from "#domain/orders/line-reduction.ts";
import button from "#web/ui/button.module.css";
import { Icon } from "#web/ui/icon.tsx";
import { billOf, discountBasisOf } from "../bill.ts";
import { BuyersChoice } from "../buyers-choice.tsx";
import { ContactLinks } from "../detail/contact-links.tsx";
import { readQuantity } from "./amendment.ts";
import { QuantityInput } from "./controls.tsx";
import { keptOf, type Mark, type Marks, type Row, UNDONE } from "./marks.ts";
import styles from "./packing.module.css";
import { ProductChoices } from "./product-choices.tsx";
import { usePackingTexts } from "./texts.ts";

interface Props {
  order: AdminOrder;
  row: Row;
  marks: Marks;
  onChoose(mark: Partial<Mark>): void;
}

/** The units that an earlier refund was just the price of. One of another amount was probably for something else. */
function refundedUnits(order: AdminOrder, { line, position }: Row): number | undefined {
  if (position !== undefined) return undefined;
  return unitsRefunded(billOf(order), discountBasisOf(order, line), {
    ...line,
    quantity: toThousandths(line.quantity),
  });
}

interface KeepProps {
  row: Row;
  typed: string;
  isValid: boolean;
  onChange(typed: string): void;
}

function KeepField({
  row: { quantity, unit, position, line },
  typed,
  isValid,
  onChange,
}: KeepProps): ReactNode {
  const o = usePackingTexts().choice;
  const id = useId();
  const keep = readQuantity(typed || "0", unit);
  const step = (by: number, label: string): ReactNode =>
    !unit && (
      <button
        type="button"
        className={button.round}
        aria-label={label}
        data-repeats
        disabled={!(keep + by >= 0 && keep + by < quantity)}
        onClick={() => onChange(String(keep + by))}
      >
        <Icon name={by > 0 ? "plus" : "minus"} />
      </button>
    );
  return (
    <div className={styles.keep}>
      <label htmlFor={id}>
        {(position !== undefined && line.quantity > 1 ? o.thereEach : o.there)(showAmount(quantity, unit))}
      </label>
      {step(-1, o.fewer)}
      <QuantityInput id={id} unit={unit} value={typed} aria-invalid={!isValid} onChange={onChange} />
      {step(1, o.more)}
      {unit}
    </div>
  );
}

/** The second of the two taps: a product to put in its place, or leaving it out. */
export function MissingChoices({ order, row, marks, onChoose }: Props): ReactNode {
  const o = usePackingTexts().choice;
  const { line, position, quantity, unit } = row;
  const refunded = refundedUnits(order, row);
  const [typed, setTyped] = useState(
    String(marks[row.key]?.gap?.keep ?? subtractDecimals(quantity, refunded ?? quantity)),
  );
  const keep = readQuantity(typed.trim() || "0", unit);
  const isValid = keep < quantity;
  const missing = subtractDecimals(quantity, isValid ? keep : 0);
  const isPart = position !== undefined;
  const combos = keptOf(line, marks);

  function choose(product?: Substitute): void {
    // The parts of a combo that is taken off are mostly there.
    const gap = { keep, restocks: !isPart && Boolean(line.parts), wasRefunded: missing === refunded };
    onChoose({ ...UNDONE, gap, brought: product && { product }, isTicked: !product?.unit });
  }

  return (
    <>
      <BuyersChoice order={order} />
      {order.if_missing === "call" && <ContactLinks order={order} isQuestion />}
      {(unit || quantity > 1) && <KeepField row={row} typed={typed} isValid={isValid} onChange={setTyped} />}
      {isPart && combos > 1 && <p className="muted">{o.everyCombo(combos)}</p>}
      <ProductChoices
        order={order}
        missing={{ line_id: line.id, position, quantity: missing }}
        obstacle={
          isValid ? (isPart && keep > 0 ? o.wholePart : undefined) : o.badKeep(showAmount(quantity, unit))
        }
        onChoose={choose}
      />
      <button
        type="button"
        className={order.if_missing === "omit" ? button.primary : button.secondary}
        disabled={!isValid}
        onClick={() => choose()}
      >
        {isValid && keep > 0 ? `${o.leaveOut} ${showAmount(missing, unit)}` : o.leaveOut}
      </button>
    </>
  );
}
