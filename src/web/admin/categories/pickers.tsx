import { type ComponentProps, type ReactNode, useCallback, useState } from "react";
import type { AdminCategory } from "#contract/admin/categories.ts";
import { inLanguage } from "#domain/text/language.ts";
import { useField } from "#web/ui/forms/checked-form.tsx";
import fields from "#web/ui/forms/fields.module.css";
import { SelectField } from "#web/ui/forms/fields.tsx";
import { useLanguage } from "../texts/admin-texts.ts";
import { CheckField } from "../ui/admin-fields.tsx";
import { useChoiceError } from "../ui/form-edits.ts";
import styles from "./categories.module.css";
import { MANY_CATEGORIES, useNameFilter } from "./name-filter.tsx";
import { useCategoryTexts } from "./texts.ts";

interface Choice {
  id: number;
  label: string;
}

/** Each top category with its subcategories: in the store's order, or by name when they are many. */
function useBranches(categories: AdminCategory[]): (Choice & { children: Choice[] })[] {
  const language = useLanguage();
  const all = categories.map((category) => ({ ...category, label: inLanguage(category.name, language) }));
  if (all.length > MANY_CATEGORIES) all.sort((a, b) => a.label.localeCompare(b.label, language));
  const isShared = (label: string): boolean => all.filter((other) => other.label === label).length > 1;
  return all
    .filter(({ parent_id }) => parent_id === null)
    .map((top) => ({
      ...top,
      children: all
        .filter(({ parent_id }) => parent_id === top.id)
        // A closed list shows nothing of the parent.
        .map(({ id, label }) => ({ id, label: isShared(label) ? `${label} (${top.label})` : label })),
    }));
}

interface FieldProps extends ComponentProps<typeof SelectField> {
  categories: AdminCategory[];
  /** What the empty choice says. */
  blank: string;
  /** What the choice 0 says, at the end, if there is one. */
  zero?: string;
}

export function CategoryField({ categories, blank, zero, ...field }: FieldProps): ReactNode {
  const branches = useBranches(categories);
  const choices = branches.flatMap((top) => [top, ...top.children]);
  const error = useChoiceError(field.name, (theirs) =>
    theirs === "" ? blank : choices.find(({ id }) => `${id}` === theirs)?.label,
  );
  const option = ({ id, label }: Choice): ReactNode => (
    <option key={id} value={id}>
      {label}
    </option>
  );
  return (
    <SelectField defaultValue={useField(field.name).initialValue} error={error} required={false} {...field}>
      <option value="">{blank}</option>
      {branches.map((top) =>
        top.children.length === 0 ? (
          option(top)
        ) : (
          <optgroup key={top.id} label={top.label}>
            {[top, ...top.children].map(option)}
          </optgroup>
        ),
      )}
      {zero && option({ id: 0, label: zero })}
    </SelectField>
  );
}

interface BoxesProps {
  /** Each box is a field of its own: `group.12`. A refusal of them all comes under this name. */
  group: string;
  categories: AdminCategory[];
}

/** A long list scrolls in its own frame and says what is ticked. A box that the filter hides is still sent. */
export function CategoryBoxes({ group, categories }: BoxesProps): ReactNode {
  const c = useCategoryTexts();
  const branches = useBranches(categories);
  const { box, shows } = useNameFilter(categories);
  const { error } = useField(group);
  const [ticked, setTicked] = useState<string>();
  const readTicked = useCallback((list: HTMLElement | null): void => {
    const boxes = [...(list?.querySelectorAll(":checked") ?? [])];
    if (list) setTicked(boxes.map(({ parentElement }) => parentElement?.textContent).join(" · "));
  }, []);
  const isFlat = branches.length === categories.length;
  const check = ({ id, label }: Choice): ReactNode => (
    <div key={id} hidden={!shows(id)}>
      <CheckField name={`${group}.${id}`} label={label} />
    </div>
  );
  return (
    <div>
      {box}
      <div
        ref={readTicked}
        className={box ? styles.longBoxes : styles.boxes}
        onChange={({ currentTarget }) => readTicked(currentTarget)}
      >
        {branches.map((top) =>
          isFlat ? (
            check(top)
          ) : (
            <div key={top.id} className={styles.branch} hidden={!shows(top.id)}>
              {check(top)}
              <div className={styles.children}>{top.children.map(check)}</div>
            </div>
          ),
        )}
      </div>
      {box && <p className={fields.hint}>{ticked !== undefined && c.ticked(ticked)}</p>}
      {error && (
        <p className={fields.error} role="alert">
          {error}
        </p>
      )}
    </div>
  );
}
