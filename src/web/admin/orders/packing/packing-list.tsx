import type { ReactNode } from "react";
import type { AdminOrder } from "#contract/admin/orders.ts";
import { TaskLink } from "../../ui/task-dialog.tsx";
import { Amount, PartAmount } from "../line-amounts.tsx";
import type { Entry } from "./amendment.ts";
import { showPrice, Thumbnail } from "./controls.tsx";
import type { Mark, Marks, Row } from "./marks.ts";
import { addedMarks, keptOf, rowsToTick, shownRows, UNDONE, withMark } from "./marks.ts";
import styles from "./packing.module.css";
import { Agreement, BroughtField, GapNote, type NoteProps, UndoButton, WeightNote } from "./row-notes.tsx";
import { usePackingTexts } from "./texts.ts";

interface Props {
  order: AdminOrder;
  marks: Marks;
  entries: Entry[];
  /** The server's refusals, by the row's key. */
  refusals: Record<string, string | undefined>;
  onChange(marks: Marks): void;
}

interface TickProps {
  isTicked: boolean;
  image: string | undefined;
  onChange(isTicked: boolean): void;
  children: ReactNode;
}

function Tick({ isTicked, image, onChange, children }: TickProps): ReactNode {
  return (
    <label className={styles.goods}>
      <input type="checkbox" checked={isTicked} onChange={({ target }) => onChange(target.checked)} />
      <Thumbnail src={image} />
      <span>{children}</span>
    </label>
  );
}

function notesOf(
  { order, marks, entries, onChange }: Props,
  row: Pick<Row, "key" | "name" | "seen">,
): NoteProps {
  return {
    order,
    mark: marks[row.key],
    entry: entries.find(({ key }) => key === row.key),
    edit: (change) => onChange(withMark(marks, row, change)),
  };
}

function OrderedRow({ row, ...list }: Props & { row: Row }): ReactNode {
  const o = usePackingTexts();
  const { marks, refusals, onChange } = list;
  const notes = notesOf(list, row);
  const gap = notes.mark?.gap;
  const isPart = row.position !== undefined;
  // A combo's own box ticks all its parts, for one that comes ready packed.
  const covered = isPart ? [row] : rowsToTick(row.line, marks);
  const isTicked = covered.every(({ key }) => marks[key]?.isTicked);
  const shown = { ...row, quantity: gap?.keep || row.quantity };
  return (
    <li
      className={styles.row}
      tabIndex={-1}
      data-row={row.key}
      data-part={isPart}
      data-ticked={isTicked}
      data-gone={gap?.keep === 0}
    >
      <Tick
        isTicked={isTicked}
        image={row.image}
        onChange={(isTicked) =>
          onChange(covered.reduce((all, each) => withMark(all, each, { isTicked }), marks))
        }
      >
        {isPart ? <PartAmount part={shown} combos={keptOf(row.line, marks)} /> : <Amount item={shown} />}
      </Tick>
      {gap ? (
        <UndoButton name={row.name} onClick={() => notes.edit(UNDONE)} />
      ) : (
        <TaskLink task="missing" recordId={row.key} look="secondary" label={o.missingOne(row.name)}>
          {o.missing}
        </TaskLink>
      )}
      <div className={styles.notes}>
        {gap ? <GapNote row={row} {...notes} /> : row.unit && <WeightNote row={row} {...notes} />}
        <Agreement {...notes} refusal={refusals[row.key]} />
      </div>
    </li>
  );
}

function AddedRow({
  rowKey,
  mark,
  ...list
}: Props & { rowKey: string; mark: Mark & Required<Pick<Mark, "brought">> }): ReactNode {
  const o = usePackingTexts();
  const notes = notesOf(list, { ...mark, key: rowKey });
  const { product } = mark.brought;
  return (
    <li className={styles.row} tabIndex={-1} data-row={rowKey} data-ticked={Boolean(mark.isTicked)}>
      <Tick
        isTicked={Boolean(mark.isTicked)}
        image={product.image}
        onChange={(isTicked) => notes.edit({ isTicked })}
      >
        {product.name}
        <small className="muted">{`${o.added} · ${showPrice(product, list.order.currency)}`}</small>
      </Tick>
      <UndoButton name={product.name} onClick={() => notes.edit(UNDONE)} />
      <div className={styles.notes}>
        <BroughtField {...notes} />
        <Agreement {...notes} refusal={list.refusals[rowKey]} />
      </div>
    </li>
  );
}

export function PackingList(list: Props): ReactNode {
  const { order, marks } = list;
  return (
    <ul className={styles.list}>
      {order.products
        .flatMap((line) => shownRows(line, marks))
        .map((row) => (
          <OrderedRow key={row.key} row={row} {...list} />
        ))}
      {addedMarks(marks).map(([key, mark]) => (
        <AddedRow key={key} rowKey={key} mark={mark} {...list} />
      ))}
    </ul>
  );
}
