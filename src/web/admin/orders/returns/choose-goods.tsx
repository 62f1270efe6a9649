import type { ReactNode } from "react";
import type { AdminOrder } from "#contract/admin/orders.ts";
import type { ReturnedGoods } from "#contract/admin/returns.ts";
import button from "#web/ui/button.module.css";
import { TextField } from "#web/ui/forms/fields.tsx";
import { showAmount } from "../../amounts.ts";
import { inUnit, quantityProps } from "../../products/quantities.ts";
import { CheckField } from "../../ui/admin-fields.tsx";
import { AdminForm, SaveButton } from "../../ui/admin-form.tsx";
import { checkValue } from "../../ui/field-reader.ts";
import { billOf } from "../bill.ts";
import { Amount } from "../line-amounts.tsx";
import styles from "./returns.module.css";
import { useReturnTexts } from "./texts.ts";

export function ChooseGoods({ order, chosen }: { order: AdminOrder; chosen?: ReturnedGoods }): ReactNode {
  const o = useReturnTexts();
  const refunded = billOf(order).waived;
  const values = Object.fromEntries([
    ["already_refunded", checkValue(chosen?.already_refunded ?? false)],
    ...order.products.flatMap(({ id }, position) => {
      const { quantity = "", restock = true } = chosen?.lines.find(({ line_id }) => line_id === id) ?? {};
      return [
        [`lines.${position}.quantity`, String(quantity)],
        [`lines.${position}.restock`, checkValue(restock)],
      ];
    }),
  ]);
  return (
    <AdminForm intent="choose" values={values} keepsDraft={false} className={`panel stack ${styles.panel}`}>
      <input type="hidden" name="seen" value={order.version} />
      {/* Enter presses a form's first button, which must not be the one that returns everything. */}
      <button type="submit" hidden />
      <button type="submit" name="all" value="on" className={button.secondary}>
        {o.all}
      </button>
      <h2>{o.some}</h2>
      <ul>
        {order.products.map((line, position) => {
          const [at, unit] = [`lines.${position}.`, line.unit ?? "each"] as const;
          return (
            <li key={line.id} className={styles.line}>
              <input type="hidden" name={`${at}line_id`} value={line.id} />
              <input type="hidden" name={`${at}sold`} value={line.quantity} />
              <p>
                <Amount item={line} />{" "}
                <span className="muted">{showAmount(line.calculatedPrice, order.currency)}</span>
              </p>
              <TextField
                name={`${at}quantity`}
                label={inUnit(o.comesBack, unit)}
                aria-label={inUnit(o.comesBackOf(line.name), unit)}
                required={false}
                placeholder="0"
                {...quantityProps(unit)}
              />
              <CheckField name={`${at}restock`} label={o.restock} aria-label={o.restockOf(line.name)} />
            </li>
          );
        })}
      </ul>
      {refunded > 0 && (
        <CheckField name="already_refunded" label={o.alreadyRefunded(showAmount(refunded, order.currency))} />
      )}
      <SaveButton>{o.next}</SaveButton>
    </AdminForm>
  );
}
