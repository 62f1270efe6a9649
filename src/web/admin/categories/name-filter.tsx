import { type ReactNode, useId, useState } from "react";
import type { AdminCategory } from "#contract/admin/categories.ts";
import { inLanguage } from "#domain/text/language.ts";
import { fold } from "#domain/text/text.ts";
import fields from "#web/ui/forms/fields.module.css";
import { useHydrated } from "#web/ui/use-hydrated.ts";
import { useLanguage } from "../texts/admin-texts.ts";
import styles from "./categories.module.css";
import { useCategoryTexts } from "./texts.ts";

/** More than these are not taken in at a glance. */
export const MANY_CATEGORIES = 20;

/** A box that narrows a long list as it is typed in. A match shows with its parent, or with its subcategories. */
export function useNameFilter(categories: AdminCategory[]): { box: ReactNode; shows(id: number): boolean } {
  const c = useCategoryTexts();
  const language = useLanguage();
  const hasScripts = useHydrated();
  const boxId = useId();
  const [typed, setTyped] = useState("");
  if (categories.length <= MANY_CATEGORIES) return { box: null, shows: () => true };

  const wanted = fold(typed);
  const found = categories.filter(({ name }) => fold(inLanguage(name, language)).includes(wanted));
  const ids = new Set<number | null>(found.map(({ id }) => id));
  const shown = new Set([
    ...found.flatMap(({ id, parent_id }) => [id, parent_id]),
    ...categories.flatMap(({ id, parent_id }) => (ids.has(parent_id) ? id : [])),
  ]);
  const box = (
    <div className={styles.filter}>
      <label className={fields.label} htmlFor={boxId}>
        {c.find}
      </label>
      <input
        id={boxId}
        className={fields.control}
        type="search"
        autoComplete="off"
        disabled={!hasScripts}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        // Enter must not send the form around it.
        onKeyDown={(press) => press.key === "Enter" && press.preventDefault()}
      />
      <p className="muted" role="status">
        {found.length === 0 && c.noneFound}
      </p>
    </div>
  );
  return { box, shows: (id) => shown.has(id) };
}
