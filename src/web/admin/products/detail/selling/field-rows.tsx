import { type MouseEvent, type ReactNode, useState } from "react";
import button from "#web/ui/button.module.css";
import { useField } from "#web/ui/forms/checked-form.tsx";
import { Icon } from "#web/ui/icon.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { useHydrated } from "#web/ui/use-hydrated.ts";
import { useFormEdits } from "../../../ui/form-edits.ts";
import styles from "./selling.module.css";
import { useSellingTexts } from "./texts.ts";
import { filledRows } from "./values.ts";

/** What is wrong with a list as a whole. */
export function ListError({ name }: { name: string }): ReactNode {
  const { error } = useField(name);
  return error && <Notice tone="error">{error}</Notice>;
}

interface Props {
  /** Its fields are named as `tiers.0.from`. */
  list: string;
  max: number;
  rowLabel: string;
  addLabel: string;
  children(prefix: string): ReactNode;
}

/** A short list in a form. A row is removed by emptying it, which a draft and a merge take as any other edit. */
export function FieldRows({ list, max, rowLabel, addLabel, children }: Props): ReactNode {
  const s = useSellingTexts();
  const isHydrated = useHydrated();
  const { start, original, noteEdit } = useFormEdits();
  const [asked, setAsked] = useState(1);
  const filled = [start, original].flatMap((values) => filledRows(values, list));
  const count = Math.max(asked, ...filled.map((place) => place + 1));

  function empty({ currentTarget }: MouseEvent): void {
    for (const input of currentTarget.parentElement?.querySelectorAll("input") ?? []) input.value = "";
    noteEdit();
  }

  return (
    <>
      {[...Array(count).keys()].map((place) => (
        <fieldset key={place} className={styles.row} aria-label={`${rowLabel} ${place + 1}`}>
          {children(`${list}.${place}`)}
          <button
            type="button"
            className={button.round}
            aria-label={s.remove(`${rowLabel} ${place + 1}`)}
            disabled={!isHydrated}
            onClick={empty}
          >
            <Icon name="trash" />
          </button>
        </fieldset>
      ))}
      <ListError name={list} />
      {count < max && (
        <div>
          <button type="button" className={button.quiet} onClick={() => setAsked(count + 1)}>
            <Icon name="plus" size={16} />
            {addLabel}
          </button>
        </div>
      )}
    </>
  );
}
