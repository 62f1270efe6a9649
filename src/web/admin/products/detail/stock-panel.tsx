import type { ReactNode } from "react";
import type { AdminProduct } from "#contract/admin/products.ts";
import { MAX_STOCK_NOTE_LENGTH } from "#domain/catalog/product-limits.ts";
import { STOCK_REASON_NAMES } from "#domain/catalog/stock-reasons.ts";
import { TextField } from "#web/ui/forms/fields.tsx";
import { useAdminTexts, useLanguage } from "../../texts/admin-texts.ts";
import { OptionsField } from "../../ui/admin-fields.tsx";
import { TaskDialog, TaskLink } from "../../ui/task-dialog.tsx";
import { useProductTexts } from "../texts.ts";
import { UNITS_INPUT } from "../units.ts";
import styles from "./product.module.css";
import { countValues } from "./product-actions.ts";
import { useProductFormTexts } from "./texts.ts";

const MOVES = [
  { task: "add", title: "addTitle", reasons: ["received", "correction"] },
  { task: "remove", title: "removeTitle", reasons: ["loss", "correction"] },
] as const;

export function StockPanel({ product }: { product: AdminProduct }): ReactNode {
  const p = useProductTexts();
  const s = useProductFormTexts().stock;
  const language = useLanguage();
  const { optional, save } = useAdminTexts().form;
  const note = (
    <TextField name="note" label={optional(s.note)} required={false} maxLength={MAX_STOCK_NOTE_LENGTH} />
  );
  return (
    <section className="panel stack">
      <div className={styles.between}>
        <h2>{p.stock}</h2>
        {product.stock === null ? <p>{s.notCounted}</p> : <b>{s.units(product.stock)}</b>}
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
          <TextField name="change" label={s.quantity} {...UNITS_INPUT} />
          <OptionsField
            name="reason"
            label={s.reason}
            options={reasons.map((reason) => [reason, STOCK_REASON_NAMES[reason][language]])}
          />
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
          label={s.available}
          hint={s.availableHint}
          required={false}
          {...UNITS_INPUT}
        />
        {note}
      </TaskDialog>
    </section>
  );
}
