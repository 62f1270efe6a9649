import type { ReactNode } from "react";
import type { AdminProduct } from "#contract/admin/products.ts";
import { MAX_STOCK_NOTE_LENGTH } from "#domain/catalog/product-limits.ts";
import { showAmount } from "#domain/catalog/quantity.ts";
import { STOCK_REASON_NAMES, type StockReason } from "#domain/catalog/stock-reasons.ts";
import { TextField } from "#web/ui/forms/fields.tsx";
import { useAdminTexts, useLanguage } from "../../texts/admin-texts.ts";
import { OptionsField } from "../../ui/admin-fields.tsx";
import { TaskDialog, TaskLink } from "../../ui/task-dialog.tsx";
import { useChoice } from "../../ui/use-choice.ts";
import { inUnit, quantityProps } from "../quantities.ts";
import { useProductTexts } from "../texts.ts";
import styles from "./product.module.css";
import { countValues } from "./product-actions.ts";
import { ReceiptFields } from "./receipt-fields.tsx";
import { useProductFormTexts } from "./texts.ts";

const MOVES = [
  { task: "add", title: "addTitle", reasons: ["received", "correction"] },
  { task: "remove", title: "removeTitle", reasons: ["loss", "correction"] },
] as const;

function MoveFields({
  product,
  reasons,
}: {
  product: AdminProduct;
  reasons: readonly StockReason[];
}): ReactNode {
  const s = useProductFormTexts().stock;
  const language = useLanguage();
  const { unit } = product;
  const [reason = reasons[0], reasonField] = useChoice("reason");
  return (
    <>
      <TextField
        name="change"
        label={unit === "each" ? s.quantity : inUnit(s.weight, unit)}
        {...quantityProps(unit)}
      />
      <OptionsField
        {...reasonField}
        label={s.reason}
        options={reasons.map((each) => [each, STOCK_REASON_NAMES[each][language]])}
      />
      {reason === "received" && <ReceiptFields product={product} />}
    </>
  );
}

export function StockPanel({ product }: { product: AdminProduct }): ReactNode {
  const p = useProductTexts();
  const s = useProductFormTexts().stock;
  const { unit } = product;
  const { optional, save } = useAdminTexts().form;
  const note = (
    <TextField name="note" label={optional(s.note)} required={false} maxLength={MAX_STOCK_NOTE_LENGTH} />
  );
  return (
    <section className="panel stack">
      <div className={styles.between}>
        <h2>{p.stock}</h2>
        {product.stock === null ? (
          <p>{s.notCounted}</p>
        ) : (
          <b>{unit === "each" ? s.units(product.stock) : showAmount(product.stock, unit)}</b>
        )}
      </div>
      <div className={styles.stockActions}>
        {product.stock !== null &&
          MOVES.map(({ task }) => (
            <TaskLink key={task} task={task} look="secondary">
              {s[task]}
            </TaskLink>
          ))}
        <TaskLink task="count" look="secondary">
          {s.count}
        </TaskLink>
      </div>
      {MOVES.map(({ task, title, reasons }) => (
        <TaskDialog key={task} task={task} title={s[title]} submitLabel={save}>
          <MoveFields product={product} reasons={reasons} />
          {note}
        </TaskDialog>
      ))}
      <TaskDialog
        task="count"
        title={s.countTitle}
        submitLabel={save}
        values={countValues(product)}
        version={String(product.stock)}
      >
        <TextField
          name="value"
          label={unit === "each" ? s.available : inUnit(s.weightAvailable, unit)}
          hint={s.availableHint}
          required={false}
          {...quantityProps(unit)}
        />
        {note}
      </TaskDialog>
    </section>
  );
}
