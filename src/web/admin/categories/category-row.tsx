import type { ReactNode } from "react";
import type { AdminCategory } from "#contract/admin/categories.ts";
import { branchName } from "#domain/catalog/category-tree.ts";
import { MAX_TITLE_LENGTH } from "#domain/catalog/product-limits.ts";
import { inLanguage } from "#domain/text/language.ts";
import type { FormValues } from "#web/ui/forms/form-result.ts";
import { Icon, Strokes } from "#web/ui/icon.tsx";
import { Link } from "#web/ui/link.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { useHydrated } from "#web/ui/use-hydrated.ts";
import { useAdminTexts, useLanguage } from "../texts/admin-texts.ts";
import { OptionsField, TwoLanguageFields } from "../ui/admin-fields.tsx";
import ui from "../ui/admin-ui.module.css";
import { textValues } from "../ui/field-reader.ts";
import { FoldOut } from "../ui/fold-out.tsx";
import { TaskDialog, TaskLink } from "../ui/task-dialog.tsx";
import { useChoice } from "../ui/use-choice.ts";
import styles from "./categories.module.css";
import { CategoryBoxes, CategoryField } from "./pickers.tsx";
import { useCategoryTexts } from "./texts.ts";

const UP_AND_DOWN = "M8 20V5L4 9M16 4v15l4-4";

export function categoryValues({ name, parent_id }: AdminCategory): FormValues {
  return { ...textValues("name", name), parent_id: parent_id?.toString() ?? "" };
}

function hasChildren(all: AdminCategory[], { id }: AdminCategory): boolean {
  return all.some(({ parent_id }) => parent_id === id);
}

/** Offers only what keeps the categories one level deep. A new one has no `category`. */
export function CategoryFields({ category, all }: Partial<Props> & Pick<Props, "all">): ReactNode {
  const c = useCategoryTexts();
  const [parentId, parentField] = useChoice("parent_id");
  const isUnder = useHydrated() && Boolean(parentId);
  const tops = all.filter((other) => other.parent_id === null && other !== category);
  const loose = tops.filter((other) => !hasChildren(all, other));
  return (
    <>
      <TwoLanguageFields name="name" label={c.name} maxLength={MAX_TITLE_LENGTH} />
      {tops.length > 0 && !(category && hasChildren(all, category)) && (
        <CategoryField {...parentField} label={c.parent} blank={c.noParent} categories={tops} />
      )}
      {loose.length > 0 && (
        <fieldset className={styles.gather} hidden={isUnder} disabled={isUnder}>
          <FoldOut title={c.gather} names={["gather_ids"]}>
            <p className="muted">{c.gatherHint}</p>
            <CategoryBoxes group="gather_ids" categories={loose} />
          </FoldOut>
        </fieldset>
      )}
    </>
  );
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
  const language = useLanguage();
  const name = inLanguage(category.name, language);
  const parent = all.find(({ id }) => id === category.parent_id);
  const siblings = all.filter(({ parent_id }) => parent_id === category.parent_id);
  const fullName = branchName(parent ? [parent, category] : [category], language);
  const aftermath = hasChildren(all, category) ? c.childrenStay : c.productsStay;
  const recordId = category.id;
  const place = { before_id: siblings[siblings.indexOf(category) + 1]?.id.toString() ?? "" };
  return (
    <li className={parent ? `${ui.row} ${styles.subcategory}` : ui.row}>
      <Link className={`${ui.grow} ${styles.name}`} to={`/admin/products?category=${recordId}`}>
        <b>{name}</b>
        <span className="muted">{productCount(category.product_count)}</span>
      </Link>
      {siblings.length > 1 && (
        <TaskLink task="move" recordId={recordId} look="round" label={c.move(fullName)}>
          <Strokes path={UP_AND_DOWN} />
        </TaskLink>
      )}
      <TaskLink task="rename" recordId={recordId} look="round" label={c.edit(fullName)}>
        <Icon name="pencil" />
      </TaskLink>
      <TaskDialog task="move" recordId={recordId} title={c.move(name)} submitLabel={form.save} values={place}>
        <PlaceField category={category} all={siblings} />
      </TaskDialog>
      <TaskDialog
        task="rename"
        recordId={recordId}
        title={c.editTitle}
        submitLabel={form.save}
        values={categoryValues(category)}
        version={category.version}
      >
        <CategoryFields category={category} all={all} />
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
        <p>{parent ? c.productsPass(inLanguage(parent.name, language)) : aftermath}</p>
        {category.discount_count > 0 && <Notice tone="info">{c.discountsLose}</Notice>}
      </TaskDialog>
    </li>
  );
}
