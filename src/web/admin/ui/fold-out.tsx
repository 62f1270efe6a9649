import { type ReactNode, useState } from "react";
import { useActionData } from "react-router";
import type { FormResult } from "#web/ui/forms/form-result.ts";
import { Icon } from "#web/ui/icon.tsx";
import styles from "./admin-ui.module.css";
import { useFormEdits } from "./form-edits.ts";

interface Props {
  title: string;
  /** Its fields, or lists of them such as `tiers`. It opens when one of them is refused, or comes back unsaved. */
  names?: string[];
  startsOpen?: boolean;
  children: ReactNode;
}

/** Keeps seldom used fields out of a phone's way. */
export function FoldOut({ title, names = [], startsOpen = false, children }: Props): ReactNode {
  const errors = useActionData<FormResult>()?.errors;
  const { start, original } = useFormEdits();
  const isOwn = (field: string): boolean => names.some((name) => `${field}.`.startsWith(`${name}.`));
  const isEdited = (field: string): boolean => (start[field] ?? "") !== (original[field] ?? "");
  const [isOpen, setOpen] = useState(
    startsOpen ||
      Object.keys({ ...start, ...original })
        .filter(isOwn)
        .some(isEdited),
  );
  return (
    <details
      className={styles.foldOut}
      open={isOpen || Object.keys(errors ?? {}).some(isOwn)}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>
        {title}
        <Icon name="down" />
      </summary>
      <div className="stack">{children}</div>
    </details>
  );
}
