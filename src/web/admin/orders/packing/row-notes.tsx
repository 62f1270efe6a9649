import type { ReactNode } from "react";
import type { AdminOrder } from "#contract/admin/orders.ts";
import { showAmount as showQuantity, subtractDecimals } from "#domain/catalog/quantity.ts";
import button from "#web/ui/button.module.css";
import fields from "#web/ui/forms/fields.module.css";
import { showAmount } from "../../amounts.ts";
import { billOf } from "../bill.ts";
import { useOrderTexts } from "../texts.ts";
import { type Entry, isFarOff, readQuantity } from "./amendment.ts";
import { QuantityInput, Question, showPrice, Thumbnail } from "./controls.tsx";
import type { Mark, Row } from "./marks.ts";
import styles from "./packing.module.css";
import { usePackingTexts } from "./texts.ts";

/** What shows under a row: its weight, or what was done about it, and the questions that this raises. */

export interface NoteProps {
  order: AdminOrder;
  mark: Mark | undefined;
  entry: Entry | undefined;
  edit(change: Partial<Mark>): void;
}

/** For what appears under a field while it is typed in. Marks that come back from a draft move nothing. */
function keepClearOfBar(note: HTMLElement | null): void {
  if (note?.closest("li")?.querySelector("input:focus")) note.scrollIntoView({ block: "nearest" });
}

interface FieldProps extends Pick<Row, "name" | "unit"> {
  isPerCombo: boolean;
  value: string;
  placeholder?: string;
  entry: Entry | undefined;
  onChange(typed: string): void;
  children?: ReactNode;
}

function QuantityField({ name, unit, isPerCombo, entry, children, ...input }: FieldProps): ReactNode {
  const o = usePackingTexts();
  const label = unit ? (isPerCombo ? o.weightEach : o.weight) : isPerCombo ? o.countEach : o.count;
  const isInvalid = Boolean(entry?.fault) && entry?.fault !== "notAgreed";
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: `QuantityInput` is an input.
    <label className={styles.field}>
      {label}
      <QuantityInput unit={unit} aria-label={o.fieldOf(label, name)} aria-invalid={isInvalid} {...input} />
      {unit}
      {children}
    </label>
  );
}

export function WeightNote({ row, mark, entry, edit }: NoteProps & { row: Row }): ReactNode {
  const o = usePackingTexts();
  const { line, unit, quantity } = row;
  const typed = mark?.weight ?? "";
  const weight = readQuantity(typed, unit);
  const isPart = row.position !== undefined;
  const isPerCombo = isPart && line.quantity > 1;
  const isDoubted = !entry?.fault && !entry?.asks && isFarOff(weight, quantity);
  return (
    <>
      <QuantityField
        name={row.name}
        unit={unit}
        isPerCombo={isPerCombo}
        value={typed}
        placeholder={isPart || line.is_estimate ? undefined : String(quantity)}
        entry={entry}
        onChange={(weight) => edit({ weight, isTicked: weight.trim() !== "", isAgreed: undefined })}
      >
        {line.is_estimate && !typed.trim() && <span className={styles.flag}>{o.notWeighed}</span>}
      </QuantityField>
      {isDoubted && (
        <p ref={keepClearOfBar} className={styles.doubt}>
          {(isPerCombo ? o.farOffEach : o.farOff)(showQuantity(quantity, unit))}
        </p>
      )}
    </>
  );
}

/** The quantity of a substitute or of an added product. */
export function BroughtField({
  mark,
  entry,
  edit,
  isPerCombo = false,
}: NoteProps & { isPerCombo?: boolean }): ReactNode {
  if (!mark?.brought) return null;
  const { product, typed } = mark.brought;
  return (
    <QuantityField
      name={product.name}
      unit={product.unit}
      isPerCombo={isPerCombo}
      value={typed ?? (product.unit ? "" : String(product.quantity))}
      placeholder={product.unit && `≈ ${product.quantity}`}
      entry={entry}
      onChange={(typed) =>
        edit({
          brought: { product, typed },
          isAgreed: undefined,
          ...(product.unit && { isTicked: typed.trim() !== "" }),
        })
      }
    />
  );
}

export function GapNote({ row, ...props }: NoteProps & { row: Row }): ReactNode {
  const o = usePackingTexts();
  const { perCombo } = useOrderTexts().order;
  const { order, mark, edit } = props;
  if (!mark?.gap) return null;
  const { gap, brought } = mark;
  const isPart = row.position !== undefined;
  const isPerCombo = isPart && row.line.quantity > 1;
  const amount = showQuantity(subtractDecimals(row.quantity, gap.keep), row.unit);
  const missing = isPerCombo ? perCombo(amount) : amount;
  const refunded = billOf(order).waived;
  return (
    <>
      <p className={styles.change}>{brought ? o.instead(missing) : o.leftOut(missing)}</p>
      {brought && (
        <p className={styles.goods}>
          <Thumbnail src={brought.product.image} />
          <span>
            <b>{brought.product.name}</b>
            {!isPart && <small className="muted">{showPrice(brought.product, order.currency)}</small>}
          </span>
        </p>
      )}
      <BroughtField {...props} isPerCombo={isPerCombo} />
      <Question isChecked={gap.restocks} onChange={(restocks) => edit({ gap: { ...gap, restocks } })}>
        {o.restock}
      </Question>
      {refunded > 0 && !brought && !isPart && (
        <Question
          isChecked={gap.wasRefunded}
          onChange={(wasRefunded) => edit({ gap: { ...gap, wasRefunded } })}
        >
          {o.refunded(showAmount(refunded, order.currency))}
        </Question>
      )}
    </>
  );
}

/** `refusal` is the server's, about this row. */
export function Agreement({
  mark,
  entry,
  edit,
  refusal,
}: NoteProps & { refusal: string | undefined }): ReactNode {
  const o = usePackingTexts();
  const { asks, fault, name = "" } = entry ?? {};
  const error = fault && fault !== "noWeight" ? o.faults[fault](name) : refusal;
  return (
    <>
      {error && <p className={fields.error}>{error}</p>}
      {asks === "dearer" && <p className="muted">{o.dearer}</p>}
      {asks && (
        <div ref={keepClearOfBar}>
          <Question
            isChecked={mark?.isAgreed}
            isNeeded={asks === "overweight"}
            onChange={(isAgreed) => edit({ isAgreed })}
          >
            {o.agreed[asks]}
          </Question>
        </div>
      )}
    </>
  );
}

export function UndoButton({ name, onClick }: { name: string; onClick(): void }): ReactNode {
  const o = usePackingTexts();
  return (
    <button type="button" className={button.quiet} aria-label={o.undoOne(name)} onClick={onClick}>
      {o.undo}
    </button>
  );
}
