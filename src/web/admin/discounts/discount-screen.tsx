import { type ReactNode, useState } from "react";
import { useLoaderData } from "react-router";
import type { AdminCategory } from "#contract/admin/categories.ts";
import type { AdminDiscount, DiscountTargetName } from "#contract/admin/discounts.ts";
import { MAX_NAME_LENGTH } from "#domain/store/limits.ts";
import { inLanguage } from "#domain/text/language.ts";
import { FieldGrid, TextField } from "#web/ui/forms/fields.tsx";
import { useHydrated } from "#web/ui/use-hydrated.ts";
import { getCategories } from "../categories/api.ts";
import { CategoryBoxes } from "../categories/pickers.tsx";
import { useLanguage } from "../texts/admin-texts.ts";
import { reloadAfterConflict } from "../ui/admin-action.ts";
import { AmountField, CheckField, OptionsField, TwoLanguageFields } from "../ui/admin-fields.tsx";
import { AdminForm, SaveButton } from "../ui/admin-form.tsx";
import { adminLoader } from "../ui/admin-loader.ts";
import { ScreenHead } from "../ui/screen-head.tsx";
import { TaskDialog, TaskLink } from "../ui/task-dialog.tsx";
import { useChoice } from "../ui/use-choice.ts";
import { DISCOUNTS, discountAction, discountValues, NEW_DISCOUNT } from "./actions.ts";
import { getDiscount, getDiscounts } from "./api.ts";
import { CodeFields } from "./code-fields.tsx";
import { CodePanel } from "./code-panel.tsx";
import styles from "./discounts.module.css";
import { ProductPicker } from "./product-picker.tsx";
import { useDiscountTexts } from "./texts.ts";

interface Screen {
  /** Null for a new discount. */
  discount: AdminDiscount | null;
  currency: string;
  categories: AdminCategory[];
}

const load = adminLoader(async (api, { params: { id } }): Promise<Screen> => {
  const own = id ? getDiscount(api, id) : getDiscounts(api).then((list) => ({ ...list, data: null }));
  const [{ data, currency }, categories] = await Promise.all([own, getCategories(api)]);
  return { discount: data, currency, categories: categories.data };
});

export {
  discountAction as action,
  discountAction as clientAction,
  load as loader,
  load as clientLoader,
  reloadAfterConflict as shouldRevalidate,
};

function CategoryPicker(): ReactNode {
  const o = useDiscountTexts();
  const { categories } = useLoaderData<Screen>();
  return (
    <fieldset className={styles.targets}>
      <legend>{o.scopes.category}</legend>
      {categories.length === 0 && <p className="muted">{o.noCategories}</p>}
      {categories.some(({ parent_id }) => parent_id) && <p className="muted">{o.withSubcategories}</p>}
      <CategoryBoxes group="category" categories={categories} />
    </fieldset>
  );
}

/** Without scripts, both pickers show, and the one that "applies to" names counts. */
function RuleFields({ productPicker }: { productPicker: ReactNode }): ReactNode {
  const o = useDiscountTexts();
  const { currency } = useLoaderData<Screen>();
  const isHydrated = useHydrated();
  const [scope, scopeField] = useChoice("applies_to");
  const [kind, kindField] = useChoice("kind");
  const unit = kind === "fixed" ? currency : "%";
  const cartHint = kind === "fixed" ? o.aboveValue : o.noMinimum;
  return (
    <>
      <input type="hidden" name="currency" value={currency} />
      <OptionsField {...scopeField} label={o.appliesTo} options={Object.entries(o.scopes)} />
      <div hidden={isHydrated && scope !== "product"}>{productPicker}</div>
      <div hidden={isHydrated && scope !== "category"}>
        <CategoryPicker />
      </div>
      <FieldGrid>
        <OptionsField {...kindField} label={o.kind} options={Object.entries(o.kinds)} />
        <AmountField
          name="value"
          label={o.value}
          currency={isHydrated ? unit : o.percentOr(currency)}
          hint={kind === "fixed" && scope !== "cart" ? o.perUnit : undefined}
          required={false}
        />
        <AmountField
          name="minimum_order"
          label={o.minimum}
          currency={currency}
          hint={scope === "cart" ? cartHint : `${o.noMinimum} ${o.minimumOffShelf}`}
          required={false}
        />
      </FieldGrid>
    </>
  );
}

export default function DiscountScreen(): ReactNode {
  const o = useDiscountTexts();
  const language = useLanguage();
  const { discount, currency } = useLoaderData<Screen>();
  const values = discount ? discountValues(discount) : NEW_DISCOUNT;
  // Kept out here, since the form starts afresh when it merges someone else's edit.
  const [met, setMet] = useState<DiscountTargetName[]>([]);
  const productPicker = (
    <ProductPicker
      known={[...(discount?.applies_to === "product" ? discount.targets : []), ...met]}
      onMeet={(product) => setMet((before) => [...before, product])}
    />
  );
  return (
    <>
      <ScreenHead
        title={discount ? inLanguage(discount.name, language) : o.create}
        back={{ to: DISCOUNTS, label: o.title }}
      >
        {discount && (
          <TaskLink task="delete" look="secondary">
            {o.delete}
          </TaskLink>
        )}
      </ScreenHead>
      {discount && <CodePanel discount={discount} currency={currency} />}
      <div className="panel">
        <AdminForm intent="save" preventScrollReset={false} values={values} version={discount?.version}>
          <RuleFields productPicker={productPicker} />
          <CodeFields />
          <FieldGrid>
            <TextField name="starts_on" type="date" label={o.startsOn} required={false} />
            <TextField name="ends_on" type="date" label={o.endsOn} hint={o.endsHint} required={false} />
          </FieldGrid>
          <FieldGrid>
            <TwoLanguageFields name="name" label={o.name} maxLength={MAX_NAME_LENGTH} />
          </FieldGrid>
          <FieldGrid>
            <TwoLanguageFields name="description" label={o.description} maxLength={200} />
          </FieldGrid>
          <CheckField name="is_active" label={o.isActive} />
          <SaveButton />
        </AdminForm>
      </div>
      <TaskDialog task="delete" title={o.deleteTitle} submitLabel={o.delete} isQuestion>
        <p>{o.deleteText}</p>
      </TaskDialog>
    </>
  );
}
