import type { ReactNode } from "react";
import { useLoaderData } from "react-router";
import type { AdminFamily } from "#contract/admin/families.ts";
import type { AdminProduct } from "#contract/admin/products.ts";
import { MAX_TITLE_LENGTH } from "#domain/catalog/product-limits.ts";
import { inLanguage } from "#domain/text/language.ts";
import { EmptyState } from "#web/ui/empty-state.tsx";
import { TextField } from "#web/ui/forms/fields.tsx";
import type { FormValues } from "#web/ui/forms/form-result.ts";
import { useLanguage } from "../../texts/admin-texts.ts";
import { adminAction, orMerge, reloadAfterConflict, saying } from "../../ui/admin-action.ts";
import { AdminForm, SaveButton } from "../../ui/admin-form.tsx";
import { adminLoader } from "../../ui/admin-loader.ts";
import ui from "../../ui/admin-ui.module.css";
import { ScreenHead } from "../../ui/screen-head.tsx";
import { TaskLink } from "../../ui/task-dialog.tsx";
import { editFamily, getFamily, getProduct } from "../api.ts";
import { ProductLink } from "../product-link.tsx";
import styles from "../products.module.css";
import { seenText } from "../quantities.ts";
import { QuickFields, quickValues, readQuickEdit } from "../quick-fields.tsx";
import { AddVariantDialog, familyPath, saveVariant } from "./add-variant.tsx";
import { useFamilyTexts } from "./texts.ts";

interface FamilyData {
  product: AdminProduct;
  family: AdminFamily | null;
}

const prefixOf = (id: number | string): string => `variants.${id}.`;

function familyValues({ name, variants }: AdminFamily): FormValues {
  const rows = variants.flatMap((variant) => Object.entries(quickValues(variant, prefixOf(variant.id))));
  return { name, ...Object.fromEntries(rows) };
}

const load = adminLoader(async (api, { params }): Promise<FamilyData> => {
  const { data: product } = await getProduct(api, params.id);
  return { product, family: product.family === null ? null : (await getFamily(api, params.id)).data };
});

const act = adminAction({
  async save(submission) {
    const { api, params, fields, values } = submission;
    const name = { seen: seenText(submission, "name"), value: fields.text("name") };
    const variants = Object.keys(values)
      .flatMap((field) => /^variants\.(\d+)\.price$/.exec(field)?.[1] ?? [])
      .map((id) => ({ id: Number(id), ...readQuickEdit(submission, prefixOf(id)) }))
      .filter(({ price, stock }) => price || stock);
    const edit = fields.checked({ name: name.value === name.seen ? undefined : name, variants });
    await orMerge(editFamily(api, params.id, edit), values, familyValues);
    return saying("saved", familyPath(params.id));
  },
  variant: saveVariant,
});

export {
  act as action,
  act as clientAction,
  load as loader,
  load as clientLoader,
  reloadAfterConflict as shouldRevalidate,
};

export default function FamilyScreen(): ReactNode {
  const v = useFamilyTexts();
  const language = useLanguage();
  const { product, family } = useLoaderData<FamilyData>();
  const name = inLanguage(product.name, language);
  return (
    <>
      <ScreenHead title={family?.name ?? name} back={{ to: `/admin/products/${product.id}`, label: name }}>
        <TaskLink task="variant" look="secondary">
          {v.add}
        </TaskLink>
      </ScreenHead>
      {family ? (
        <AdminForm intent="save" values={familyValues(family)} version={family.version}>
          <ul className={ui.rows} aria-label={v.variants}>
            {family.variants.map((variant) => (
              <li key={variant.id} className={styles.product}>
                <ProductLink product={variant} />
                <fieldset
                  className={`${styles.quick} ${styles.pair}`}
                  aria-label={inLanguage(variant.name, language)}
                >
                  <QuickFields product={variant} prefix={prefixOf(variant.id)} />
                </fieldset>
              </li>
            ))}
          </ul>
          <div className={ui.search}>
            <TextField
              name="name"
              label={v.name}
              hint={v.nameHint}
              maxLength={MAX_TITLE_LENGTH}
              autoComplete="off"
            />
          </div>
          <SaveButton />
        </AdminForm>
      ) : (
        <EmptyState icon="grid" title={v.noneTitle} text={v.none} />
      )}
      <AddVariantDialog product={product} />
    </>
  );
}
