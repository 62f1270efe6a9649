import type { ReactNode } from "react";
import type { AdminCategory } from "#contract/admin/categories.ts";
import { MAX_TITLE_LENGTH } from "#domain/catalog/product-limits.ts";
import { inLanguage } from "#domain/text/language.ts";
import type { FormValues } from "#web/ui/forms/form-result.ts";
import { Icon, Strokes } from "#web/ui/icon.tsx";
import { Link } from "#web/ui/link.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { useAdminTexts, useLanguage } from "../texts/admin-texts.ts";
import { OptionsField, TwoLanguageFields } from "../ui/admin-fields.tsx";
import ui from "../ui/admin-ui.module.css";
import { textValues } from "../ui/field-reader.ts";
import { TaskDialog, TaskLink } from "../ui/task-dialog.tsx";
import styles from "./categories.module.css";
import { useCategoryTexts } from "./texts.ts";

const UP_AND_DOWN = "M8 20V5L4 9M16 4v15l4-4";

export function categoryValues({ name }: AdminCategory): FormValues {
  return textValues("name", name);
}

export function NameFields(): ReactNode {
  return <TwoLanguageFields name="name" label={useCategoryTexts().name} maxLength={MAX_TITLE_LENGTH} />;
}

interface Props {
  category: AdminCategory;
  all: AdminCategory[];
}

function PlaceField({ category, all }: Props): ReactNode {
  const c = useCategoryTexts();
  const language = useLanguage();
  const places = all
    .filter((other) => other !== category)
    .map(({ id, name }) => [id, c.before(inLanguage(name, language))] as const);
  return (
    <OptionsField name="before_id" label={c.place} required={false} options={[...places, ["", c.last]]} />
  );
}

export function CategoryRow({ category, all }: Props): ReactNode {
  const c = useCategoryTexts();
  const { productCount, form } = useAdminTexts();
  const name = inLanguage(category.name, useLanguage());
  const recordId = category.id;
  const place = { before_id: all[all.indexOf(category) + 1]?.id.toString() ?? "" };
  return (
    <li className={ui.row}>
      <Link className={`${ui.grow} ${styles.name}`} to={`/admin/products?category=${recordId}`}>
        <b>{name}</b>
        <span className="muted">{productCount(category.product_count)}</span>
      </Link>
      {all.length > 1 && (
        <TaskLink task="move" recordId={recordId} look="round" label={c.move(name)}>
          <Strokes path={UP_AND_DOWN} />
        </TaskLink>
      )}
      <TaskLink task="rename" recordId={recordId} look="round" label={c.edit(name)}>
        <Icon name="pencil" />
      </TaskLink>
      <TaskDialog task="move" recordId={recordId} title={c.move(name)} submitLabel={form.save} values={place}>
        <PlaceField category={category} all={all} />
      </TaskDialog>
      <TaskDialog
        task="rename"
        recordId={recordId}
        title={c.editTitle}
        submitLabel={form.save}
        values={categoryValues(category)}
        version={category.version}
      >
        <NameFields />
        <div>
          <TaskLink task="delete" recordId={recordId} look="quiet">
            <Icon name="trash" />
            {c.delete}
          </TaskLink>
        </div>
      </TaskDialog>
      <TaskDialog
        task="delete"
        recordId={recordId}
        title={c.deleteTitle(name)}
        submitLabel={c.delete}
        isQuestion
      >
        <p>{c.productsStay}</p>
        {category.discount_count > 0 && <Notice tone="info">{c.discountsLose}</Notice>}
      </TaskDialog>
    </li>
  );
}
